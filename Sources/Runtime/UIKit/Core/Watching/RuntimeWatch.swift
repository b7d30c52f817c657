/// Where the checks listen to the runtime. With nobody listening an event is not even made, and costs one test for nil.
@MainActor
package enum RuntimeWatch {
    package static var observer: (@MainActor (RuntimeEvent) -> Void)?
}

/// Something that the app did, or that came of it. It is sent from inside the call, so the stack shows who made that.
@MainActor
package enum RuntimeEvent {
    package enum Appearance: Sendable { case willAppear, didAppear, willDisappear, didDisappear }

    case viewMade(UIView)
    case controllerMade(UIViewController)
    case viewAdopted(by: UIViewController)
    /// An object was made from a storyboard or xib. The origin is a `StoredOrigin`, which belongs to the layer above.
    case loaded(AnyObject, origin: Any)
    /// A view is about to get a new superview.
    case viewInserted(UIView)
    case autoresizingFlagCleared(UIView)
    /// The stack starts at the getter.
    case safeAreaRead(UIView, CallStack)

    /// `addChild` is about to send `willMove`.
    case childWillBeAdded(UIViewController)
    case childWasAdded(UIViewController)
    /// `removeFromParent` is about to send `didMove`.
    case childWillBeRemoved(UIViewController)
    case childWasRemoved(UIViewController)
    /// These two come from the base class, which an override need not call.
    case willMove(UIViewController, to: UIViewController?)
    case didMove(UIViewController, to: UIViewController?)

    case transitionBegan(UIViewController)
    case transitionEndedWithoutBeginning(UIViewController)
    /// UIKit is about to call an appearance method.
    case appearanceSent(UIViewController, Appearance)
    /// A call of an appearance method has reached the base class.
    case appearanceHeard(UIViewController, Appearance)

    case constraintActivated(NSLayoutConstraint)
    case conflict(LayoutConflict, root: UIView)
    /// Something in a window needs another layout pass.
    case updateRequested
    /// A layout pass has only a few rounds left before it gives up.
    case layoutIsNotSettling
    case layoutGaveUp(culprit: UIView)
    /// UIKit would log this on a phone.
    case logged(String, fix: String, about: UIResponder?)
}
