/// One row of the table of rules.
@MainActor
package struct RuleKind {
    package let id: String
    package let summary: String
    let type: Rule.Type

    package nonisolated static let unbuiltCode: String = "unbuilt-code"

    /// Causes stand before their effects: a rule leaves alone the views that an earlier one has accounted for.
    package static let all: [RuleKind] = [
        .init("view-without-parent", ViewWithoutParent.self, "A controller's view is added with no addChild"),
        .init("missing-did-move", MissingDidMove.self, "A child is never sent didMove(toParent:)"),
        .init("containment-order", ContainmentOrder.self, "A containment call is missing, doubled or out of order"),
        .init("unbalanced-appearance", UnbalancedAppearance.self, "Appearance calls do not pair"),
        .init("own-autoresizing-flag", OwnAutoresizingFlag.self, "A view that UIKit sizes by frame ignores its frame"),
        .init("container-fights-content", ContainerFightsContent.self, "A child's frame is fixed against its layout"),
        .init("unforwarded-status-bar", UnforwardedStatusBar.self, "No container passes on a status bar wish"),
        .init("early-safe-area", EarlySafeArea.self, "safeAreaInsets is read before it is valid"),
        .init("layout-loop", LayoutLoop.self, "Layout never settles"),
        .init("constraint-pile-up", ConstraintPileUp.self, "Constraints are added on every layout pass"),
        .init("conflict", Conflict.self, "Required constraints cannot all hold"),
        .init("ambiguous", Ambiguous.self, "Constraints do not determine a view's position or size"),
        .init("clipped", Clipped.self, "Text is cut off, or a control is off the screen or outside its parent"),
        .init(
            "outside-safe-area", OutsideSafeArea.self, "A control or text is under the notch, the indicator or a bar"),
        .init("overlap", Overlap.self, "Controls or texts cover each other"),
        .init("unextended-bar", UnextendedBar.self, "A bar leaves a gap at the screen's edge"),
        .init("leak", Leak.self, "A controller is alive after its removal"),
        .init("broken-connection", BrokenConnection.self, "An outlet, action, class or storyboard does not exist"),
        .init("misplaced", Misplaced.self, "A stored frame contradicts its constraints"),
        // The build finds these, so there is nothing to watch for.
        .init(unbuiltCode, Rule.self, "Code cannot be built here"),
    ]

    private init(_ id: String, _ type: Rule.Type, _ summary: String) {
        (self.id, self.type, self.summary) = (id, type, summary)
    }
}
