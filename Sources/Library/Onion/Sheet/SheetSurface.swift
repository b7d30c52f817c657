import UIKit

/// The rounded view that holds a sheet's panel, with the constraints that place it in its container.
final class SheetSurface: UIView {
    static let sideWidth: CGFloat = 375
    static let sideGap: CGFloat = 10

    let grabber: SheetGrabber = SheetGrabber()

    /// Whether it stands at the leading side, and not across the whole width.
    var isAtSide: Bool = false {
        didSet {
            guard isAtSide != oldValue else { return }
            NSLayoutConstraint.deactivate(isAtSide ? across : atSide)
            NSLayoutConstraint.activate(isAtSide ? atSide : across)
        }
    }

    /// The surface itself casts the shadow, so it cannot clip.
    private let clip: UIView = PrivateView()
    private var across: [NSLayoutConstraint] = []
    private var atSide: [NSLayoutConstraint] = []
    private lazy var height: NSLayoutConstraint = heightAnchor.constraint(equalToConstant: 0)
    private lazy var limit: NSLayoutConstraint = heightAnchor.constraint(lessThanOrEqualToConstant: 0)

    var panelPlacement: Placement {
        Placement(container: clip, index: 0) { $0.superview?.pinAllowingOverflow($0, priority: .defaultHigh - 1) ?? [] }
    }

    init() {
        super.init(frame: .zero)
        backgroundColor = .systemBackground
        layer.shadowOpacity = 0.15
        layer.shadowRadius = 8
        layer.shadowOffset = .zero
        clip.clipsToBounds = true
        for view in [self, clip] {
            view.preservesSuperviewLayoutMargins = true
            view.layer.cornerRadius = 12
            view.layer.cornerCurve = .continuous
            view.layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner]
        }
        pinToBounds(clip)
        pin(grabber, to: .bounds, edges: .top)
        grabber.centerXAnchor.constraint(equalTo: centerXAnchor).isActive = true
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    func add(to container: UIView) {
        across = container.pin(self, to: .bounds, edges: [.leading, .trailing])
        container.pin(self, to: .bounds, edges: .bottom)
        atSide = [
            ContainerEdge.leading.constraint(self, to: container.safeAreaLayoutGuide, inset: Self.sideGap),
            widthAnchor.constraint(equalToConstant: Self.sideWidth),
        ]
        height.withPriority(.almostRequired).isActive = true
        limit.priority = .almostRequired
    }

    func setHeight(_ points: CGFloat) {
        limit.isActive = false
        if height.priority != .almostRequired { height.priority = .almostRequired }
        height.constant = points
    }

    /// Leaves the height to the panel's own constraints, so that it follows when those change.
    func fitPanel(within range: ClosedRange<CGFloat>) {
        if height.priority != .fittingSizeLevel { height.priority = .fittingSizeLevel }
        height.constant = range.lowerBound
        limit.constant = range.upperBound
        limit.isActive = true
    }
}
