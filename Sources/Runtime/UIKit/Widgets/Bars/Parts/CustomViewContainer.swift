/// Holds a custom view in a bar, whether it is sized by its frame or by constraints.
final class CustomViewContainer: UIView {
    private(set) var content: UIView?
    private var centring: [NSLayoutConstraint] = []

    var naturalSize: CGSize {
        guard let content else { return .zero }
        if !content.translatesAutoresizingMaskIntoConstraints {
            return content.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
        }
        let intrinsic = content.intrinsicContentSize
        if intrinsic.width > 0, intrinsic.height > 0 { return intrinsic }
        return content.bounds.isEmpty ? content.systemLayoutSizeFitting(.zero) : content.bounds.size
    }

    func show(_ view: UIView?) {
        guard view !== content || view?.superview !== self else { return }
        NSLayoutConstraint.deactivate(exchange(&centring, with: []))
        if let content { keep(content, shown: false) }
        content = view
        guard let view else { return }
        addSubview(view)
        guard !view.translatesAutoresizingMaskIntoConstraints else { return }
        centring = [
            view.centerXAnchor.constraint(equalTo: centerXAnchor),
            view.centerYAnchor.constraint(equalTo: centerYAnchor),
        ]
        NSLayoutConstraint.activate(centring)
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        guard let content, content.superview === self, content.translatesAutoresizingMaskIntoConstraints else { return }
        let height = naturalSize.height
        place(
            content, reading: CGRect(x: 0, y: bounds.midY - height / 2, width: bounds.width, height: height),
            within: bounds)
    }

    override func subviewDidChange(_ subview: UIView) { superview?.setNeedsLayout() }
}
