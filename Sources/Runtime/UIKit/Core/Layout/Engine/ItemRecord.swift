import OnionSolver

/// An item's variables in one engine. They describe its alignment rectangle in its container's bounds.
@MainActor
final class ItemRecord {
    let item: LayoutItem
    let x: Variable
    let y: Variable
    let width: Variable
    let height: Variable
    /// A scroll view's content offset, once a constraint depends on it.
    var offset: (x: Variable, y: Variable)?
    /// The rules that follow from the item itself: its frame, its intrinsic size, or a guide's definition.
    var impliedRules: [Rule] = []
    /// Constraints whose equations hold figures of this item: a baseline, or alignment insets.
    var dependents: ConstraintSet = ConstraintSet()
    /// The rectangle as of the last solve, not rounded.
    var solution: CGRect?
    /// The size of text that had to wrap, and the width that it was given to wrap in.
    var wrapping: (size: CGSize, available: CGFloat)?
    /// Whether the item is a view whose own content has a say in its size.
    var mayWrap: Bool = false
    /// An intrinsic size that was asked for a moment ago, for the next refresh to use.
    var measuredSize: CGSize?
    /// The number of the last list that the record was put on, so that it gets on no list twice.
    var listing: Int = 0
    var isStale: Bool = false
    var isEvicted: Bool = false

    var rectVariables: [Variable] { [x, y, width, height] }

    init(item: LayoutItem, solver: Solver) {
        self.item = item
        // Margins wider than their view are no conflict, so UIKit's own inset guides may turn inside out.
        let isSizeBounded: Bool =
            switch item.guide?.definition {
            case .visibleArea, .contentArea, .bottomStrip: false
            case .scrollContent, nil: !(item.guide is OffsetGuide)
            }
        x = solver.makeVariable(nonNegative: false)
        y = solver.makeVariable(nonNegative: false)
        width = solver.makeVariable(nonNegative: isSizeBounded)
        height = solver.makeVariable(nonNegative: isSizeBounded)
    }

    func origin(_ axis: NSLayoutConstraint.Axis) -> Variable { axis == .horizontal ? x : y }
    func size(_ axis: NSLayoutConstraint.Axis) -> Variable { axis == .horizontal ? width : height }

    func rect(in solver: Solver) -> CGRect {
        CGRect(
            x: solver.value(of: x), y: solver.value(of: y),
            width: solver.value(of: width), height: solver.value(of: height))
    }
}
