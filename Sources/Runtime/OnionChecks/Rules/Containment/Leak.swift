import UIKit

/// A view controller is not deallocated after its screen is closed, usually because of a retain cycle.
final class Leak: Rule {
    /// How long queued work gets to release its references.
    private static let patience: TimeInterval = 0.1

    private var shown: ObjectTable<UIViewController, Bool> = ObjectTable()

    private var survivors: [UIViewController] { shown.entries.map(\.object).filter { $0.viewIfLoaded?.window == nil } }

    override func observe(_ event: RuntimeEvent) {
        guard case .appearanceSent(let controller, .willAppear) = event, !isUIKits(type(of: controller)) else { return }
        shown[controller] = true
    }

    /// An app's delegate or coordinator may keep what was still open. Only what had been closed before must go.
    override func excuseOpenScreens(under roots: [UIViewController]) {
        var pending = roots
        while let controller = pending.popLast() {
            shown[controller] = nil
            let tabs = (controller as? UITabBarController)?.viewControllers ?? []
            let presented = controller.parent == nil ? controller.presentedViewController : nil
            pending += Set(
                controller.children + tabs + [presented, controller.navigationItem.searchController].compactMap(\.self))
        }
    }

    override func inspectRemains() {
        guard !survivors.isEmpty else { return }
        RunLoop.main.run(until: Date(timeIntervalSinceNow: Self.patience))
        // A parent keeps its children, so only the outermost is to blame.
        for controller in survivors where !controller.family.dropFirst().contains(where: { shown[$0] != nil }) {
            report(
                .warning, controller, "\(evidence.name(of: controller)) is still alive after its screen was closed",
                fix: "Look for a retain cycle through a closure, a timer or a delegate, and make that reference weak. "
                    + "Waive this if it is kept on purpose.")
        }
    }
}
