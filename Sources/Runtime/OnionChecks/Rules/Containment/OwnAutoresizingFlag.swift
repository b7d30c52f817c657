import OnionSimulator
import UIKit

/// UIKit sizes a presented, pushed or root view controller by its view's frame, which that view has been told to
/// ignore.
final class OwnAutoresizingFlag: Rule {
    private var clearings: ObjectTable<UIView, Site> = ObjectTable()

    override func observe(_ event: RuntimeEvent) {
        if case .autoresizingFlagCleared(let view) = event { clearings[view] = evidence.currentCall }
    }

    override func inspect(_ survey: WindowContents) {
        for controller in survey.controllers where !isUIKits(type(of: controller)) || clearings[controller.view] != nil
        {
            let view: UIView = controller.view
            let isHeldFromOutside = view.superview?.ancestry.flatMap(\.constraints).contains(
                where: view.mentioningConstraints.contains)
            guard !view.translatesAutoresizingMaskIntoConstraints, controller.parent?.isSystemContainer != false,
                isHeldFromOutside != true, !(controller is UIAlertController)
            else { continue }
            evidence.doubt(.layout, of: view)
            let isRoot = controller === survey.window.rootViewController
            // The app may only ever embed a scene that is shown alone here.
            guard !isRoot || survey.staging == .screen else { continue }
            let role = controller.parent.map { "in a \(evidence.name(of: $0))" } ?? (isRoot ? "the root" : "presented")
            report(
                isRoot ? .warning : .error, controller, at: clearings[view],
                "\(evidence.name(of: controller)) is \(role), where UIKit sets its frame, but its view's "
                    + "translatesAutoresizingMaskIntoConstraints is false",
                fix: "Leave it true. Only a parent that embeds the view controller should turn it off.")
        }
    }
}
