/// Forwards appearance calls for one of UIKit's container view controllers, which don't forward them automatically.
///
/// Even when transitions overlap, a child never gets the same call twice, and never appears before its container.
@MainActor
final class ChildAppearanceForwarder {
    private unowned let container: UIViewController
    private var open: Set<ObjectIdentifier> = []

    init(of container: UIViewController) { self.container = container }

    func willShow(_ child: UIViewController?, animated: Bool) {
        if container.appearance.phase.isShowing { begin(true, for: child, animated: animated) }
    }

    func willHide(_ child: UIViewController?, animated: Bool) {
        begin(false, for: child, animated: animated)
    }

    /// Ends the child's appearance transition. A child that appears with its container waits for the container's
    /// `viewDidAppear`.
    func finish(_ child: UIViewController?) {
        guard let child, !(child.appearance.phase == .appearing && container.appearance.phase == .appearing),
            open.remove(ObjectIdentifier(child)) != nil
        else { return }
        child.endAppearanceTransition()
    }

    private func begin(_ isAppearing: Bool, for child: UIViewController?, animated: Bool) {
        guard let child, child.appearance.phase.isShowing != isAppearing else { return }
        open.insert(ObjectIdentifier(child))
        child.beginAppearanceTransition(isAppearing, animated: animated)
    }
}
