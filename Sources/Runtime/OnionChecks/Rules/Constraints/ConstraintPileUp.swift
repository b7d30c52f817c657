import UIKit

/// A layout pass adds constraints, and those of the pass before are still there.
final class ConstraintPileUp: Rule {
    /// What the pass under way has activated. Nil outside the passes that this rule asks for.
    private var activated: [NSLayoutConstraint]?

    override func observe(_ event: RuntimeEvent) {
        guard case .constraintActivated(let constraint) = event, !constraint.isMadeBySystem else { return }
        activated?.append(constraint)
    }

    override func inspect(_ survey: Survey) {
        guard evidence.circumstances.runsCode else { return }
        // Both come from one line, so that the same call of the app's has the same stack in each.
        let passes = (0..<2).map { _ in layOutAgain(survey) }
        let latest = Dictionary(grouping: passes[1].filter(\.isActive), by: evidence.birth)
        for constraint in passes[0] where constraint.isActive && !passes[1].contains(constraint) {
            guard let site = evidence.birth(of: constraint), latest[site] != nil,
                let view = constraint.firstItem as? UIView ?? (constraint.firstItem as? UILayoutGuide)?.owningView,
                view.window != nil, !evidence.doubts(.layout, of: view)
            else { continue }
            evidence.doubt(.layout, of: view)
            report(
                .error, view, at: site,
                "Each layout pass adds constraints to \(evidence.name(of: view)), and leaves the earlier ones active",
                fix: "Make the constraints once, in viewDidLoad or init. Later, change only their constants.")
        }
    }

    private func layOutAgain(_ survey: Survey) -> [NSLayoutConstraint] {
        activated = []
        for item in survey.items {
            item.view.setNeedsUpdateConstraints()
            item.view.setNeedsLayout()
        }
        survey.window.layoutIfNeeded()
        return activated.take() ?? []
    }
}
