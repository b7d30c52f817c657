/// Sends the appearance calls of a system container, which does not forward them automatically.
///
/// Whatever overlaps, a child is never told what it knows already, and never appears ahead of its container.
@MainActor
final class ChildAppearance {
    private unowned let container: UIViewController
    private var open: Set<ObjectIdentifier> = []

    init(of container: UIViewController) { self.container = container }

    func willShow(_ child: UIViewController?, animated: Bool) {
        if container.appearance.phase.isShowing { begin(true, for: child, animated: animated) }
    }

    func willHide(_ child: UIViewController?, animated: Bool) {
        begin(false, for: child, animated: animated)
    }

    /// Ends what was begun. A child that appears along with its container waits for the container's own call.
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
