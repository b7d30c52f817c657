import UIKit

/// The stack of an onboarding screen's buttons. It is as tall as they are if it may be, and scrolls otherwise.
final class SupportingViewsPanel: UIScrollView {
    private static let spacing: CGFloat = 12
    private static let padding: CGFloat = 16

    private let stack: UIStackView = PrivateStackView()

    var views: [UIView] = [] {
        didSet {
            guard views != oldValue else { return }
            for view in oldValue where view.superview === stack { view.removeFromSuperview() }
            views.forEach(stack.addArrangedSubview)
            let padding = views.isEmpty ? 0 : Self.padding
            stack.layoutMargins = UIEdgeInsets(top: padding, left: 0, bottom: padding, right: 0)
        }
    }

    init() {
        super.init(frame: .zero)
        contentInsetAdjustmentBehavior = .never
        stack.axis = .vertical
        stack.spacing = Self.spacing
        stack.isLayoutMarginsRelativeArrangement = true
        stack.insetsLayoutMarginsFromSafeArea = false
        stack.translatesAutoresizingMaskIntoConstraints = false
        addSubview(stack)
        NSLayoutConstraint.activate(
            ContainerEdge.allCases.map { $0.constraint(stack, to: contentLayoutGuide) } + [
                stack.widthAnchor.constraint(equalTo: frameLayoutGuide.widthAnchor),
                // Below the buttons' compression resistance, so that they scroll and are not squeezed.
                frameLayoutGuide.heightAnchor.constraint(equalTo: stack.heightAnchor).withPriority(.defaultHigh - 1),
                stack.heightAnchor.constraint(equalToConstant: 0).withPriority(.fittingSizeLevel),
            ])
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }
}
