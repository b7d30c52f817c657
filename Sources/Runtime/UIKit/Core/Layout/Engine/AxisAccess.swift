// Lets one piece of code serve both axes.

extension NSLayoutConstraint.Axis {
    static let both: [Self] = [.horizontal, .vertical]
}

struct PerAxis<Value> {
    var horizontal: Value
    var vertical: Value

    subscript(axis: NSLayoutConstraint.Axis) -> Value {
        get { axis == .horizontal ? horizontal : vertical }
        set { if axis == .horizontal { horizontal = newValue } else { vertical = newValue } }
    }
}

extension CGSize {
    package subscript(axis: NSLayoutConstraint.Axis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

extension CGPoint {
    package subscript(axis: NSLayoutConstraint.Axis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

extension UIEdgeInsets {
    /// The sum of both insets on an axis.
    subscript(across axis: NSLayoutConstraint.Axis) -> CGFloat { axis == .horizontal ? horizontal : vertical }
}

extension CGFloat {
    /// Apps write `greatestFiniteMagnitude` for "no limit", which would swamp every other figure in the solver.
    var clampedForLayout: CGFloat { isNaN ? 0 : Swift.min(Swift.max(self, -1e7), 1e7) }
}
