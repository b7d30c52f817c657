import UIKit

/// The constraints that place a bar, and the backdrop that carries its colour on to the container's edge.
@MainActor
final class BarGeometry {
    let edge: ContainerEdge
    let backdrop: UIView = PrivateView()

    /// Whether the bar lies beyond the container's edge.
    var isAway: Bool = false {
        didSet {
            NSLayoutConstraint.deactivate(isAway ? shown : away)
            NSLayoutConstraint.activate(isAway ? away : shown)
        }
    }

    /// How far above the safe area's bottom the bar rests, to clear a tab bar.
    var lift: CGFloat = 0 {
        didSet { if lift != oldValue { shown.first?.constant = -lift } }
    }

    /// With 0, the bar's own constraints give its height.
    var preferredHeight: CGFloat = 0 {
        didSet {
            height?.constant = preferredHeight
            height?.isActive = preferredHeight > 0
        }
    }

    private let followsKeyboard: Bool
    private var shown: [NSLayoutConstraint] = []
    private var away: [NSLayoutConstraint] = []
    private var height: NSLayoutConstraint?

    init(position: BarContainerViewController.Position) {
        edge = position == .top ? .top : .bottom
        followsKeyboard = position == .aboveKeyboard
    }

    func addBackdrop(to container: UIView) {
        // It may lie over a tab bar.
        backdrop.isUserInteractionEnabled = false
        container.pin(backdrop, to: .bounds, edges: [.leading, .trailing, edge == .top ? .top : .bottom])
    }

    func constrain(_ bar: UIView) -> [NSLayoutConstraint] {
        guard let container = bar.superview else { return [] }
        shown = [edge.constraint(bar, to: container.safeAreaLayoutGuide)]
        if followsKeyboard {
            shown[0].priority = .almostRequired
            shown.append(bar.bottomAnchor.constraint(lessThanOrEqualTo: container.keyboardLayoutGuide.topAnchor))
        }
        away = [edge.opposite.constraint(bar, to: container, edge)]
        height = bar.heightAnchor.constraint(equalToConstant: 0).withPriority(.almostRequired)
        // The backdrop has no height left once the bar is beyond the edge.
        let rest = [
            edge.opposite.constraint(backdrop, to: bar, edge).withPriority(UILayoutPriority(2)),
            bar.heightAnchor.constraint(equalToConstant: 0).withPriority(UILayoutPriority(1)),
        ]
        NSLayoutConstraint.activate(rest)
        return container.pin(bar, to: .bounds, edges: [.leading, .trailing]) + rest
    }
}
