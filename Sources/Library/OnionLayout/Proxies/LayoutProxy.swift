import UIKit

/// A view or a layout guide inside a `constrain` block.
@preconcurrency @MainActor
public class LayoutProxy {
    let item: AnyObject
    let recorder: ConstraintRecorder
    /// Whether the item was passed to `constrain`, rather than reached from one that was.
    private let isPlaceable: Bool

    init(item: AnyObject, recorder: ConstraintRecorder, isPlaceable: Bool) {
        self.item = item
        self.recorder = recorder
        self.isPlaceable = isPlaceable
    }

    /// The left edge, whatever the layout direction.
    public var left: LayoutExpression<LayoutKind.Horizontal> { LayoutExpression(self, .left) }
    /// The right edge, whatever the layout direction.
    public var right: LayoutExpression<LayoutKind.Horizontal> { LayoutExpression(self, .right) }
    /// The edge at which reading starts.
    public var leading: LayoutExpression<LayoutKind.Horizontal> { LayoutExpression(self, .leading) }
    /// The edge at which reading ends.
    public var trailing: LayoutExpression<LayoutKind.Horizontal> { LayoutExpression(self, .trailing) }
    /// The horizontal centre.
    public var centerX: LayoutExpression<LayoutKind.Horizontal> { LayoutExpression(self, .centerX) }
    /// The top edge.
    public var top: LayoutExpression<LayoutKind.Vertical> { LayoutExpression(self, .top) }
    /// The bottom edge.
    public var bottom: LayoutExpression<LayoutKind.Vertical> { LayoutExpression(self, .bottom) }
    /// The vertical centre.
    public var centerY: LayoutExpression<LayoutKind.Vertical> { LayoutExpression(self, .centerY) }
    /// The width.
    public var width: LayoutExpression<LayoutKind.Length> { LayoutExpression(self, .width) }
    /// The height.
    public var height: LayoutExpression<LayoutKind.Length> { LayoutExpression(self, .height) }

    /// The top, leading, bottom and trailing edges.
    public var edges: LayoutCompound<LayoutKind.Edges> { LayoutCompound(self, [.top, .leading, .bottom, .trailing]) }
    /// The leading and trailing edges.
    public var horizontalEdges: LayoutCompound<LayoutKind.HorizontalEdges> {
        LayoutCompound(self, [.leading, .trailing])
    }
    /// The top and bottom edges.
    public var verticalEdges: LayoutCompound<LayoutKind.VerticalEdges> { LayoutCompound(self, [.top, .bottom]) }
    /// The width and the height.
    public var size: LayoutCompound<LayoutKind.Size> { LayoutCompound(self, [.width, .height]) }
    /// Both centres.
    public var center: LayoutCompound<LayoutKind.Center> { LayoutCompound(self, [.centerX, .centerY]) }

    /// Hands a view that stands on the left of a relation over to Auto Layout.
    ///
    /// A view that is related to its own contents is not being placed. It may well be a view controller's view or a
    /// cell's content view, whose flag belongs to somebody else.
    func place(relativeTo other: LayoutProxy?) {
        guard isPlaceable, let view = item as? UIView else { return }
        if let other, other.item !== view {
            let otherView = other.item as? UIView ?? (other.item as? UILayoutGuide)?.owningView
            if otherView?.isDescendant(of: view) == true { return }
        }
        view.translatesAutoresizingMaskIntoConstraints = false
    }
}
