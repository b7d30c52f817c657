/// A labelled box that replaces a view whose class the runtime doesn't have.
package final class PlaceholderView: UIView {
    private let caption: String

    package init(frame: CGRect, caption: String) {
        self.caption = caption
        super.init(frame: frame)
    }

    package required init?(coder: NSCoder) { nil }

    package override func draw(_ rect: CGRect) { Self.draw(caption: caption, in: bounds) }

    /// Paints the box in a grey that shows on light and dark alike.
    static func draw(caption: String, in bounds: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        UIColor.systemGray.withAlphaComponent(0.14).setFill()
        context.fill(bounds)
        UIColor.systemGray.withAlphaComponent(0.5).setStroke()
        context.stroke(bounds.insetBy(dx: 0.5, dy: 0.5), width: 1)
        let font = UIFont.systemFont(ofSize: bounds.height < 40 || bounds.width < 160 ? 11 : 15, weight: .medium)
        caption.drawLine(in: bounds.insetBy(dx: 2, dy: 0), font: font, color: .systemGray, alignment: .center)
    }
}
