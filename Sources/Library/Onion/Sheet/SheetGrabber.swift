import UIKit

/// The handle at the top of a sheet. A tap moves on to the next detent, and VoiceOver adjusts it up and down.
final class SheetGrabber: UIView {
    static let height: CGFloat = 16

    var onTap: () -> Void = {}
    /// Gets 1 for up, and -1 for down.
    var onAdjust: (Int) -> Void = { _ in }

    private let pill: UIView = PrivateView()
    private lazy var target: ActionTarget = ActionTarget { [weak self] _ in self?.onTap() }

    override var intrinsicContentSize: CGSize { CGSize(width: 88, height: Self.height) }

    init() {
        super.init(frame: .zero)
        pill.backgroundColor = .tertiaryLabel
        pill.layer.cornerRadius = 2.5
        addSubview(pill)
        addGestureRecognizer(UITapGestureRecognizer(target: target, action: ActionTarget.action))
        isAccessibilityElement = true
        accessibilityLabel = "Sheet grabber"
        accessibilityTraits = .adjustable
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        super.layoutSubviews()
        pill.frame = CGRect(x: bounds.midX - 18, y: 6, width: 36, height: 5)
    }

    override func accessibilityActivate() -> Bool {
        onTap()
        return true
    }

    override func accessibilityIncrement() { onAdjust(1) }

    override func accessibilityDecrement() { onAdjust(-1) }
}
