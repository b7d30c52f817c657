import OnionSimulator
import UIKit

/// A child's view is placed by frame, though constraints are meant to size it: the container's, or its own content's.
final class ContainerFightsContent: Rule {
    private static let fix: String =
        "In the container, set the child view's translatesAutoresizingMaskIntoConstraints to false and pin it, "
        + "or use embed. With an embed segue, set it in prepare(for:sender:)."

    override func observe(_ event: RuntimeEvent) {
        guard case .conflict(let conflict, let root) = event, root is UIWindow, evidence.judgesLayout else { return }
        for case let view as UIView in conflict.members.compactMap(\.item) {
            guard let (child, parent) = embedding(of: view),
                conflict.members.contains(where: { member in
                    member.constraint.map { view.mentioningConstraints.contains($0) && !view.constraints.contains($0) }
                        == true
                })
            else { continue }
            evidence.doubt(.layout, of: view)
            report(
                .error, child, at: evidence.adoption(of: child),
                "\(evidence.name(of: parent)) constrains the view of \(evidence.name(of: child)), whose autoresizing "
                    + "constraints still fix its frame", fix: Self.fix)
        }
    }

    override func inspect(_ survey: WindowContents) {
        for item in survey.items where item.isShown && !evidence.doubts(.layout, of: item.view) {
            guard let (child, parent) = embedding(of: item.view), let box = item.view.superview else { continue }
            let open = box.undeterminedAttributes
            guard open.contains(.width) || open.contains(.height) else { continue }
            let wanted = item.view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
            let (side, length) = open.contains(.height) ? ("height", wanted.height) : ("width", wanted.width)
            guard length > 0 else { continue }
            evidence.doubt(.layout, of: box)
            guard !evidence.mayLackContent(box) else { continue }
            report(
                .error, child,
                at: evidence.origin(of: box).map { $0.site(of: $0.element) } ?? evidence.adoption(of: child),
                "\(evidence.name(of: parent)) leaves the \(side) of its container view to \(evidence.name(of: child)), which needs "
                    + "\(length.figure) pt, but the child's autoresizing constraints prevent that",
                fix: Self.fix)
        }
    }

    private func embedding(of view: UIView) -> (child: UIViewController, parent: UIViewController)? {
        guard view.translatesAutoresizingMaskIntoConstraints, let child = view.controller, let parent = child.parent,
            !parent.isSystemContainer
        else { return nil }
        return (child, parent)
    }
}
