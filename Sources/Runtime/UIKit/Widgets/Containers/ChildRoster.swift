/// The children of a system container, with the containment calls that each is still owed.
///
/// The list changes at once. A child that is in the midst of a transition hears `didMove` only when that has ended.
@MainActor
final class ChildRoster {
    private unowned let container: UIViewController
    private var listed: [UIViewController] = []
    private var arriving: [UIViewController] = []
    private var leaving: [UIViewController] = []

    /// Without any that the app has taken out by `removeFromParent`.
    var members: [UIViewController] { listed.filter { $0.parentController === container } }

    init(of container: UIViewController) { self.container = container }

    func set(_ controllers: [UIViewController]) {
        let old = members
        listed = controllers
        for controller in old where !controllers.contains(controller) {
            if Self.take(controller, from: &arriving) { controller.didMove(toParent: container) }
            leaving.append(controller)
            controller.willMove(toParent: nil)
        }
        for controller in controllers where !old.contains(controller) {
            arriving.append(controller)
            // One that was on its way out is still a child, and only hears that it stays.
            if !Self.take(controller, from: &leaving) || controller.parent !== container {
                container.addChild(controller)
            }
        }
        let (ordered, others) = (members, container.childControllers.filter { !listed.contains($0) })
        container.childControllers = ordered + others
    }

    /// Sends what is owed to each child that is not `busy`.
    func settle(except busy: [UIViewController?] = []) {
        while let controller = leaving.first(where: { !busy.contains($0) }) {
            Self.take(controller, from: &leaving)
            if controller.parent === container { controller.removeFromParent() }
        }
        while let controller = arriving.first(where: { !busy.contains($0) }) {
            Self.take(controller, from: &arriving)
            if controller.parent === container { controller.didMove(toParent: container) }
        }
    }

    /// Lets go of a child that has been detached. Returns whether it was still listed, which means that the app did it.
    func forget(_ controller: UIViewController) -> Bool {
        Self.take(controller, from: &arriving)
        return Self.take(controller, from: &listed)
    }

    @discardableResult
    private static func take(_ controller: UIViewController, from list: inout [UIViewController]) -> Bool {
        list.firstIndex(of: controller).map { list.remove(at: $0) } != nil
    }
}
