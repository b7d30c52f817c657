// Makes instances of a class that is chosen at run time, such as a registered cell's.
//
// Swift calls only `required` initializers on such a class, and Apple's are not required. But a convenience initializer
// takes its class just as a static method does, and reaches that class's own designated initializer. So each static
// method here has no body: it is the initializer beside it, under the same symbol. `CALayer` does the same.
//
// The compiler does not compare the two, so a new pair must keep these rules:
// - The arguments have the same types, in the same order.
// - They have the same ownership. An initializer consumes its arguments and a method borrows them, so either the
//   method says `__owned` or the initializer says `__shared`.
// - The initializer is `package` or `@usableFromInline`. Nothing calls it by name, so it could otherwise be stripped.

extension UIView {
    @_silgen_name("onion_UIView_makeWithFrame")
    static func makeInstance(dynamicFrame: CGRect) -> UIView

    @_silgen_name("onion_UIView_makeWithFrame") @usableFromInline
    convenience init(dynamicFrame: CGRect) { self.init(frame: dynamicFrame) }

    static func makeBlank() -> UIView { makeInstance(dynamicFrame: .zero) }
}

extension UIViewController {
    @_silgen_name("onion_UIViewController_makeWithNib")
    static func makeInstance(dynamicNibName: __owned String?, bundle: __owned Bundle?) -> UIViewController

    @_silgen_name("onion_UIViewController_makeWithNib") @usableFromInline
    convenience init(dynamicNibName: String?, bundle: Bundle?) { self.init(nibName: dynamicNibName, bundle: bundle) }
}

extension UIGestureRecognizer {
    @_silgen_name("onion_UIGestureRecognizer_makeInstance")
    package convenience init(dynamically: Void) { self.init(target: nil, action: nil) }

    @_silgen_name("onion_UIGestureRecognizer_makeInstance")
    package static func makeInstance() -> UIGestureRecognizer
}

extension UIStoryboardSegue {
    @_silgen_name("onion_UIStoryboardSegue_makeInstance")
    package convenience init(
        dynamically identifier: __shared String?, _ source: __shared UIViewController,
        _ destination: __shared UIViewController
    ) { self.init(identifier: identifier, source: source, destination: destination) }

    @_silgen_name("onion_UIStoryboardSegue_makeInstance")
    package static func makeInstance(_ identifier: String?, _ source: UIViewController, _ destination: UIViewController)
        -> UIStoryboardSegue
}

extension UITableViewCell {
    @_silgen_name("onion_UITableViewCell_makeInstance")
    package convenience init(dynamically identifier: __shared String) {
        self.init(style: .default, reuseIdentifier: identifier)
    }

    @_silgen_name("onion_UITableViewCell_makeInstance")
    package static func makeInstance(_ identifier: String) -> UITableViewCell
}

extension UITableViewHeaderFooterView {
    @_silgen_name("onion_UITableViewHeaderFooterView_makeInstance")
    package convenience init(dynamically identifier: __shared String) { self.init(reuseIdentifier: identifier) }

    @_silgen_name("onion_UITableViewHeaderFooterView_makeInstance")
    package static func makeInstance(_ identifier: String) -> UITableViewHeaderFooterView
}

extension UICollectionViewLayoutAttributes {
    @_silgen_name("onion_UICollectionViewLayoutAttributes_makeInstance")
    package convenience init(dynamically: Void) { self.init() }

    @_silgen_name("onion_UICollectionViewLayoutAttributes_makeInstance")
    package static func makeInstance() -> UICollectionViewLayoutAttributes
}

extension UICollectionViewLayoutInvalidationContext {
    @_silgen_name("onion_UICollectionViewLayoutInvalidationContext_makeInstance")
    package convenience init(dynamically: Void) { self.init() }

    @_silgen_name("onion_UICollectionViewLayoutInvalidationContext_makeInstance")
    package static func makeInstance() -> UICollectionViewLayoutInvalidationContext
}

extension UIBarItem {
    @_silgen_name("onion_UIBarItem_makeInstance")
    package convenience init(dynamically: Void) { self.init() }

    @_silgen_name("onion_UIBarItem_makeInstance")
    package static func makeInstance() -> UIBarItem
}

extension UIGraphicsRendererFormat {
    @_silgen_name("onion_UIGraphicsRendererFormat_makeInstance")
    package convenience init(dynamically: Void) { self.init() }

    @_silgen_name("onion_UIGraphicsRendererFormat_makeInstance")
    package static func makeInstance() -> UIGraphicsRendererFormat
}

extension UIViewPropertyAnimator {
    @_silgen_name("onion_UIViewPropertyAnimator_makeInstance")
    package convenience init(dynamically duration: TimeInterval, _ curve: UIView.AnimationCurve) {
        self.init(duration: duration, timingParameters: UICubicTimingParameters(animationCurve: curve))
    }

    @_silgen_name("onion_UIViewPropertyAnimator_makeInstance")
    package static func makeInstance(_ duration: TimeInterval, _ curve: UIView.AnimationCurve) -> UIViewPropertyAnimator
}
