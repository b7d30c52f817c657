import UIKit

/// A container's own controls, and how far they reach into its safe area.
@MainActor
struct ReservedSpace {
    private struct Reservation {
        weak var control: UIView?
        let edge: ContainerEdge
    }

    private var reservations: [Reservation] = []

    mutating func add(_ control: UIView, at edge: ContainerEdge) {
        reservations.removeAll { $0.control == nil || $0.control === control }
        reservations.append(Reservation(control: control, edge: edge))
    }

    /// Whether a view is one of the controls, or inside one.
    func contains(_ view: UIView?) -> Bool {
        reservations.contains { reservation in reservation.control.flatMap { view?.isDescendant(of: $0) } == true }
    }

    func insets(in view: UIView) -> UIEdgeInsets {
        var insets = UIEdgeInsets.zero
        for reservation in reservations {
            guard let control = reservation.control, control.superview === view, !control.isHidden else { continue }
            // A control that is only shifted for a moment keeps its space.
            let frame = control.frame.offsetBy(dx: -control.transform.tx, dy: -control.transform.ty)
            let side = reservation.edge.inset(in: view)
            let reach =
                [CGPoint(x: frame.minX, y: frame.minY), CGPoint(x: frame.maxX, y: frame.maxY)]
                .map { reservation.edge.distance(to: $0, in: view) }.max() ?? 0
            insets[keyPath: side] = max(insets[keyPath: side], reach - view.safeAreaInsets[keyPath: side])
        }
        return insets
    }
}
