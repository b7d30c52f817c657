import UIKit

/// The proxy of one class of view or guide, which adds what only that class has.
///
/// The class is a generic parameter, not an associated type of `Constrainable`: with that, the compiler blames any
/// typing mistake inside a block on the conformance.
public final class ItemProxy<Item: Constrainable>: LayoutProxy {
    let typedItem: Item

    init(_ item: Item, recorder: ConstraintRecorder, isPlaceable: Bool) {
        typedItem = item
        super.init(item: item, recorder: recorder, isPlaceable: isPlaceable)
    }

    /// The proxy of an item that is reached from this one.
    private func neighbor<Other>(_ item: Other) -> ItemProxy<Other> {
        ItemProxy<Other>(item, recorder: recorder, isPlaceable: false)
    }
}

extension ItemProxy where Item: UIView {
    /// The baseline of the first line of text.
    public var firstBaseline: LayoutExpression<LayoutKind.Vertical> { LayoutExpression(self, .firstBaseline) }
    /// The baseline of the last line of text.
    public var lastBaseline: LayoutExpression<LayoutKind.Vertical> { LayoutExpression(self, .lastBaseline) }

    /// The view's `safeAreaLayoutGuide`.
    public var safeArea: ItemProxy<UILayoutGuide> { neighbor(typedItem.safeAreaLayoutGuide) }
    /// The view's `layoutMarginsGuide`.
    public var margins: ItemProxy<UILayoutGuide> { neighbor(typedItem.layoutMarginsGuide) }
    /// The view's `readableContentGuide`.
    public var readableContent: ItemProxy<UILayoutGuide> { neighbor(typedItem.readableContentGuide) }

    /// The superview, which the view must already have.
    public var superview: ItemProxy<UIView> {
        guard let superview = typedItem.superview else {
            preconditionFailure(
                "The \(type(of: item)) at \(recorder.location) has no superview. Call addSubview before constrain.")
        }
        return neighbor(superview)
    }
}

/// Lets `superview` be written as an optional too, as Cartography's users do: `view.superview!.top`.
///
/// A protocol's property can stand beside a class's of the same name, and is chosen only where an optional is needed.
@preconcurrency @MainActor
public protocol OptionalSuperview: LayoutProxy {}

extension ItemProxy: OptionalSuperview where Item: UIView {}

extension OptionalSuperview {
    /// The superview, or nil if the view has none.
    @_disfavoredOverload
    public var superview: ItemProxy<UIView>? {
        (item as? UIView)?.superview.map { ItemProxy($0, recorder: recorder, isPlaceable: false) }
    }
}

extension ItemProxy where Item: UIScrollView {
    /// The scroll view's `contentLayoutGuide`.
    public var content: ItemProxy<UILayoutGuide> { neighbor(typedItem.contentLayoutGuide) }
    /// The scroll view's `frameLayoutGuide`.
    public var frame: ItemProxy<UILayoutGuide> { neighbor(typedItem.frameLayoutGuide) }
}

extension ItemProxy where Item: UILayoutGuide {
    /// The view that owns the guide, which must already have one.
    public var owningView: ItemProxy<UIView> {
        guard let owner = typedItem.owningView else {
            preconditionFailure(
                "The guide at \(recorder.location) has no owning view. Call addLayoutGuide before constrain.")
        }
        return neighbor(owner)
    }
}
