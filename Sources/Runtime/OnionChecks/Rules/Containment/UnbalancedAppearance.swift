import OnionSimulator
import UIKit

/// A view controller's appearance callbacks are unbalanced, are called directly by the app, or never come.
final class UnbalancedAppearance: Rule {
    private var beginnings: ObjectTable<UIViewController, Site?> = ObjectTable()
    /// The calls that UIKit has made and that have not reached the base class yet.
    private var expected: ObjectTable<UIViewController, Set<RuntimeEvent.Appearance>> = ObjectTable()
    private var blamed: ObjectTable<UIViewController, Bool> = ObjectTable()

    override func observe(_ event: RuntimeEvent) {
        switch event {
        case .controllerMade(let controller): expected[controller] = []
        case .transitionBegan(let controller): beginnings[controller] = .some(evidence.currentCall)
        case .appearanceSent(let controller, let call): expected[controller]?.insert(call)
        case .appearanceHeard(let controller, let call):
            guard expected[controller] != nil, expected[controller]?.remove(call) == nil else { return }
            let method = "view" + "\(call)".prefix(1).uppercased() + "\(call)".dropFirst()
            blame(
                .warning, controller, at: evidence.currentCall, "gets a \(method) that UIKit did not send",
                fix: "In an override, call the same method of super. To forward to a child, "
                    + "call beginAppearanceTransition and endAppearanceTransition.")
        case .transitionEndedWithoutBeginning(let controller):
            blame(
                .error, controller, at: evidence.currentCall,
                "is sent endAppearanceTransition with no transition begun",
                fix: "Pair each endAppearanceTransition with one beginAppearanceTransition.")
        default: break
        }
    }

    override func inspect(_ survey: WindowContents) {
        for (controller, site) in beginnings.entries where controller.isInAppearanceTransition {
            // The fault is that of the outermost transition that is open, which holds up those inside it.
            guard controller.transitionCoordinator == nil,
                !controller.family.dropFirst().contains(where: \.isInAppearanceTransition)
            else { continue }
            let missed = controller.lastAppearance == .willAppear ? "viewDidAppear" : "viewDidDisappear"
            blame(
                .error, controller, at: site, "never gets \(missed): its beginAppearanceTransition is not ended",
                fix: "Call endAppearanceTransition when the transition is over.")
        }
        for item in survey.items where item.isShown && !item.isMovable && item.frame.intersects(survey.window.bounds) {
            guard let child = item.view.controller, let parent = child.parent, !parent.isSystemContainer,
                !parent.shouldAutomaticallyForwardAppearanceMethods, parent.lastAppearance == .didAppear,
                child.lastAppearance == .didDisappear, beginnings[child] == nil,
                // Of children that lie on top of each other, only one is told.
                !parent.children.contains(where: { $0.lastAppearance == .didAppear })
            else { continue }
            blame(
                .error, child, at: evidence.adoption(of: child),
                "is on screen and never got viewWillAppear: \(evidence.name(of: parent)) does not forward appearance",
                fix: "Call beginAppearanceTransition and endAppearanceTransition from the container's own four "
                    + "appearance methods, or let shouldAutomaticallyForwardAppearanceMethods be true.")
        }
    }

    /// What else goes wrong with that view controller's calls follows from the first fault.
    private func blame(
        _ severity: Finding.Severity, _ controller: UIViewController, at site: Site?, _ what: String, fix: String
    ) {
        guard exchange(&blamed[controller], with: true) == nil else { return }
        report(severity, controller, at: site, "\(evidence.name(of: controller)) \(what)", fix: fix)
    }
}
