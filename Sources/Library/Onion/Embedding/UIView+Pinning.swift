import UIKit

/// The rectangle of a container that something is pinned to.
public enum PinningArea: Sendable {
    case bounds
    case safeArea
    case margins
    /// The margins, narrowed on a wide screen to a width that is easy to read.
    case readableContent
}

extension UIView {
    /// Makes a view fill this one, and adds it as a subview if it is not inside already.
    ///
    ///     card.pinToBounds(imageView)
    ///
    /// - Returns: The active constraints: top, leading, bottom and trailing.
    @discardableResult
    public func pinToBounds(_ subview: UIView, insets: NSDirectionalEdgeInsets = .zero) -> [NSLayoutConstraint] {
        pin(subview, to: .bounds, insets: insets)
    }

    /// Ties edges of a view to an area of this one, and adds it as a subview if it is not inside already.
    ///
    ///     view.pin(banner, to: .safeArea, edges: [.top, .leading, .trailing])
    ///
    /// - Returns: The active constraints for those of top, leading, bottom and trailing that `edges` holds.
    @discardableResult
    public func pin(
        _ subview: UIView, to area: PinningArea, edges: NSDirectionalRectEdge = .all,
        insets: NSDirectionalEdgeInsets = .zero
    ) -> [NSLayoutConstraint] {
        guard !isDescendant(of: subview) else {
            Misuse.report(
                "A view cannot be pinned inside itself. The receiver is the container: write container.pinToBounds(subview)."
            )
            return []
        }
        if !subview.isDescendant(of: self) { addSubview(subview) }
        subview.translatesAutoresizingMaskIntoConstraints = false
        let target: AnyObject =
            switch area {
            case .bounds: self
            case .safeArea: safeAreaLayoutGuide
            case .margins: layoutMarginsGuide
            case .readableContent: readableContentGuide
            }
        let sides: [(NSDirectionalRectEdge, ContainerEdge, CGFloat)] = [
            (.top, .top, insets.top), (.leading, .leading, insets.leading),
            (.bottom, .bottom, insets.bottom), (.trailing, .trailing, insets.trailing),
        ]
        let constraints = sides.filter { edges.contains($0.0) }.map { $1.constraint(subview, to: target, inset: $2) }
        NSLayoutConstraint.activate(constraints)
        return constraints
    }

    /// Makes a subview fill this view. If its own constraints at a higher priority need more, it overflows the bottom.
    func pinAllowingOverflow(_ subview: UIView, priority: UILayoutPriority) -> [NSLayoutConstraint] {
        let others = pin(subview, to: .bounds, edges: [.top, .leading, .trailing])
        let bottom = subview.bottomAnchor.constraint(equalTo: bottomAnchor).withPriority(priority)
        bottom.isActive = true
        return others + [bottom]
    }
}
