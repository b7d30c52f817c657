/// A rectangle that takes part in Auto Layout but draws nothing.
@preconcurrency @MainActor
open class UILayoutGuide: NSObject {
    /// What UIKit ties one of its own guides to.
    enum Definition {
        /// The owner's bounds, inset. In a scroll view it moves as the content scrolls.
        case visibleArea(insets: @MainActor (UIView) -> UIEdgeInsets)
        /// The same, but in a scroll view it is measured from the edges of the content.
        case contentArea(insets: @MainActor (UIView) -> UIEdgeInsets)
        /// A strip along the bottom of the owner's bounds.
        case bottomStrip(height: @MainActor (UIView) -> CGFloat)
        /// A scroll view's content: at the origin, and as large as the app's constraints make it.
        case scrollContent
    }

    open var identifier: String = ""

    open weak var owningView: UIView?

    /// The guide's rectangle in its owner's coordinates.
    open var layoutFrame: CGRect {
        guard let owner = owningView else { return .zero }
        switch definition {
        case .visibleArea(let insets): return owner.bounds.inset(by: insets(owner))
        case .contentArea(let insets): return owner.contentRect.inset(by: insets(owner))
        case .bottomStrip where owner.window == nil: return .zero
        case .bottomStrip(let height): return owner.bounds.divided(atDistance: height(owner), from: .maxYEdge).slice
        case .scrollContent: return owner.contentRect
        case nil: return solvedFrame
        }
    }

    open var hasAmbiguousLayout: Bool { owningView?.solvedEngine.isAmbiguous(layoutItem) ?? false }

    /// Interface Builder's object id.
    package final var documentID: String?
    final var definition: Definition?
    final var solvedFrame: CGRect = .zero
    /// The active constraints that mention the guide.
    final var references: ConstraintSet = ConstraintSet()
    package final lazy var layoutItem: LayoutItem = LayoutItem(guide: self)
    final var anchors: AnchorCache = AnchorCache()

    public override init() { super.init() }

    convenience init(_ identifier: String, _ definition: Definition? = nil, in owner: UIView) {
        self.init()
        self.identifier = identifier
        self.definition = definition
        owner.addLayoutGuide(self)
    }

    deinit { AssociatedObjects.removeAll(from: self) }

    open func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
        layoutItem.constraintsAffectingLayout(for: axis)
    }
}
