import UIKit

/// A control that shows and is enabled does not get its touches, for a reason that nobody can see.
final class Untappable: Rule {
    override func inspect(_ survey: WindowContents) {
        for item in survey.visibleItems where !evidence.doubts(.frame, of: item.view) {
            let centre = CGPoint(x: item.frame.midX, y: item.frame.midY)
            guard let control = item.view as? UIControl, control.isEnabled, control.isUserInteractionEnabled,
                control.hasWork || control.isStandardControl,
                item.clip.contains(centre),
                !item.missingCode.mayChange,
                let (cause, fix) = deafHolder(of: control) ?? cover(of: control, at: centre)
            else { continue }
            report(.warning, control, "\(evidence.name(of: control)) cannot be tapped: \(cause)", fix: fix)
        }
    }

    /// Image views and labels ignore touches by default. Any other view that does was told to.
    private func deafHolder(of control: UIControl) -> (String, String)? {
        let holders = control.ancestry.filter { !$0.isUserInteractionEnabled }
        guard let holder = holders.first, holders.allSatisfy({ $0 is UIImageView || $0 is UILabel }) else { return nil }
        return (
            "it is inside \(evidence.name(of: holder)), which ignores touches",
            "Set isUserInteractionEnabled to true on that view, or move the control out of it."
        )
    }

    private func cover(of control: UIControl, at centre: CGPoint) -> (String, String)? {
        guard control.ancestry.allSatisfy(\.isUserInteractionEnabled),
            let stage = control.ancestry.first(where: {
                $0.controller != nil || $0 is UITableViewCell || $0 is UICollectionViewCell
            }),
            let hit = stage.hitTest(stage.convert(centre, from: nil), with: nil), !hit.isDescendant(of: control),
            !control.isDescendant(of: hit)
        else { return nil }
        let covers = hit.ancestry.prefix { !control.isDescendant(of: $0) }
        guard covers.allSatisfy(isUnseenAndIdle) else { return nil }
        if hit === (stage as? UITableViewCell)?.contentView || hit === (stage as? UICollectionViewCell)?.contentView {
            return ("the cell's contentView lies over it", "Add it to the cell's contentView, not to the cell.")
        }
        return (
            "\(evidence.name(of: hit)), which is transparent, lies over it",
            "Set isUserInteractionEnabled to false on that view, or bring the control to the front."
        )
    }

    /// A view that draws something, or that does something with a touch, is there on purpose.
    private func isUnseenAndIdle(_ view: UIView) -> Bool {
        !view.hasBackground && !view.drawsOwnContent && isUIKits(type(of: view)) && !(view is UIControl)
            && !(view is UIScrollView)
            && view.gestureRecognizers?.isEmpty != false && view.controller == nil && !evidence.isInReachOfCode(view)
    }
}
