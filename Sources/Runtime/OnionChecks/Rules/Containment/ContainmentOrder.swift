import UIKit

/// The calls that add or remove a child are doubled, out of order, or lack their other half.
final class ContainmentOrder: Rule {
    private struct Progress {
        /// Whether `addChild` or `removeFromParent` is making its own half of the calls.
        var isUIKitCalling: Bool = false
        /// Whether `willMove` reaches the base class, which it does not if an override omits `super`.
        var isHeard: Bool = false
        var hasArrived: Bool = false
        var hasLeft: Bool = false
        /// A `willMove` of the container's own, with where it was made.
        var announcement: (isLeaving: Bool, site: Site?)?
    }

    private var children: ObjectTable<UIViewController, Progress> = ObjectTable()

    override func observe(_ event: RuntimeEvent) {
        switch event {
        case .childWillBeAdded(let child): willAdd(child)
        case .childWasAdded(let child): children[child]?.isUIKitCalling = false
        case .willMove(let child, let parent): willMove(child, to: parent)
        case .didMove(let child, let parent): didMove(child, to: parent)
        case .childWillBeRemoved(let child): willRemove(child)
        case .childWasRemoved(let child): children[child] = Progress(hasLeft: true)
        default: break
        }
    }

    override func inspect(_ survey: WindowContents) {
        for (child, progress) in children.entries {
            guard let (isLeaving, site) = progress.announcement, isLeaving, child.parent?.isSystemContainer == false,
                child.viewIfLoaded?.superview == nil
            else { continue }
            report(
                .error, child, at: site,
                "\(evidence.name(of: child)) is sent willMove(toParent: nil) and loses its view, but stays a child",
                fix: "Call removeFromParent() after removing the view, or use unembed().")
        }
    }

    private func willAdd(_ child: UIViewController) {
        if let (isLeaving, site) = children[child]?.announcement, !isLeaving { reportDoubledWillMove(child, at: site) }
        if child.viewIfLoaded?.window != nil, child.parent == nil, children[child] == nil {
            complain(
                .warning, child, "is added after its view, so it got viewWillAppear with no parent",
                fix: "Call addChild first, then add the view.")
        }
        children[child] = Progress(isUIKitCalling: true)
    }

    private func willMove(_ child: UIViewController, to parent: UIViewController?) {
        let progress = children[child, default: Progress()]
        if progress.isUIKitCalling {
            children[child]?.isHeard = true
        } else if let parent, child.parent === parent, progress.announcement?.isLeaving != true {
            if !parent.isSystemContainer { reportDoubledWillMove(child, at: evidence.currentCall) }
        } else {
            children[child, default: progress].announcement = (parent == nil, evidence.currentCall)
        }
    }

    private func didMove(_ child: UIViewController, to parent: UIViewController?) {
        let progress = children[child, default: Progress()]
        guard !progress.isUIKitCalling, parent?.isSystemContainer != true else { return }
        if parent == nil, progress.hasLeft {
            complain(
                .warning, child, "gets didMove(toParent: nil) twice, since removeFromParent() sends it too",
                fix: "Delete this call.")
        } else if parent !== child.parent {
            complain(
                .error, child, "is sent didMove(toParent:) before \(parent == nil ? "removeFromParent()" : "addChild")",
                fix: parent == nil
                    ? "Call willMove(toParent: nil) here. removeFromParent() sends didMove itself."
                    : "Call addChild, then add the view, then call didMove(toParent:).")
        } else if parent != nil {
            // After a `willMove(toParent: nil)`, it says that the child stays after all.
            if progress.hasArrived, progress.announcement == nil {
                complain(.warning, child, "hears didMove(toParent:) twice", fix: "Call it once, after addChild.")
            }
            children[child]?.hasArrived = true
            children[child]?.announcement = nil
        }
    }

    private func willRemove(_ child: UIViewController) {
        if let progress = children[child], progress.isHeard, progress.announcement?.isLeaving != true,
            child.parent?.isSystemContainer == false
        {
            complain(
                .error, child, "is removed with no willMove(toParent: nil) first",
                fix: "Call willMove(toParent: nil) before removing the view and the child, or use unembed().")
        }
        children[child, default: Progress()].isUIKitCalling = true
    }

    private func reportDoubledWillMove(_ child: UIViewController, at site: Site?) {
        report(
            .warning, child, at: site,
            "\(evidence.name(of: child)) gets willMove(toParent:) twice, since addChild sends it too",
            fix: "Delete this call.")
    }

    private func complain(_ severity: Finding.Severity, _ child: UIViewController, _ what: String, fix: String) {
        report(severity, child, at: evidence.currentCall, "\(evidence.name(of: child)) \(what)", fix: fix)
    }
}
