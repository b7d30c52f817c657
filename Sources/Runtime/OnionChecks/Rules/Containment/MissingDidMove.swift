import UIKit

/// A child was added, and its container never called `didMove(toParent:)`.
final class MissingDidMove: Rule {
    private var waiting: ObjectTable<UIViewController, Bool> = ObjectTable()

    override func observe(_ event: RuntimeEvent) {
        switch event {
        case .childWillBeAdded(let child): waiting[child] = waiting[child] ?? true
        // One that comes too early is a matter of order, so it counts as made.
        case .didMove(let child, to: .some): waiting[child] = false
        case .childWasRemoved(let child): waiting[child] = nil
        default: break
        }
    }

    override func inspect(_ survey: WindowContents) {
        for (child, isWaiting) in waiting.entries where isWaiting {
            // A child whose view is not shown yet may still be on its way.
            guard let parent = child.parent, !parent.isSystemContainer, child.viewIfLoaded?.window != nil else {
                continue
            }
            // An override that leaves out `super` hides the call from us. Only making it can tell.
            child.didMove(toParent: parent)
            guard exchange(&waiting[child], with: false) == false else { continue }
            report(
                .error, child, at: evidence.adoption(of: child),
                "\(evidence.name(of: parent)) adds \(evidence.name(of: child)) and never calls didMove(toParent:) on it",
                fix: "Call child.didMove(toParent: self) once its view is in place, or use embed.")
        }
    }
}
