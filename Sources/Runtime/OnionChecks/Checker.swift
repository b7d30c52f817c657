import UIKit

/// Watches the runtime for mistakes.
///
///     let checker = Checker()
///     let window = Simulator.launch(configuration) { Screen() }
///     checker.inspect(window)
///     let findings = checker.stop()
///
/// It only sees what happens after it starts. One checker is active at a time, and a new one replaces it.
@MainActor
package final class Checker {
    private static weak var current: Checker?

    private let evidence: Evidence
    private let rules: [Rule]

    /// Whether layout is checked. It is not in an orientation that the app may never use.
    package var judgesLayout: Bool {
        get { evidence.judgesLayout }
        set { evidence.judgesLayout = newValue }
    }

    /// Starts watching.
    package init(_ circumstances: CheckContext = CheckContext()) {
        let evidence = Evidence(circumstances)
        self.evidence = evidence
        rules = RuleKind.all.filter { !$0.isOptional || circumstances.optionalRules.contains($0.id) }.map {
            $0.type.init(id: $0.id, evidence: evidence)
        }
        Self.current = self
        RuntimeWatch.observer = { [weak self] in self?.observe($0) }
    }

    /// Whether one of the runtime's warnings is about something that a rule looks into.
    package static func judges(_ warning: RuntimeWarning) -> Bool {
        [.constraintConflict, .unbalancedAppearance, .layoutLoop, .console].contains(warning.kind)
    }

    /// Checks a window that is idle. It lays the window out again, to see whether that changes anything.
    package func inspect(_ window: UIWindow) {
        let survey = WindowContents(of: window, evidence: evidence)
        for rule in rules { rule.inspect(survey) }
    }

    /// Looks at a scene's part of its file, without making it. Scenes that are made need no such call.
    package func inspect(_ scene: SceneLoader) {
        for rule in rules { rule.read(scene.origin) }
    }

    /// It grows when a mistake is found. Asking costs nothing, unlike `findings()`.
    package var mistakeCount: Int { evidence.drafts.count }

    /// Leaves the view controllers that are open now out of the search for leaks.
    package func excuseOpenScreens(under roots: [UIViewController]) {
        for rule in rules { rule.excuseOpenScreens(under: roots) }
    }

    /// Checks for leaks. Call it once the screens have been closed, when nothing should retain them.
    package func inspectRemains() {
        for rule in rules { rule.inspectRemains() }
    }

    /// Each mistake found so far, once, in the order of finding. Watching goes on.
    package func findings() -> [Finding] {
        for rule in rules { rule.conclude() }
        var locator = SourceLocator(code: evidence.circumstances.code)
        locator.prepare(for: evidence.drafts.flatMap(\.sites))
        var seen = Set<[String]>()
        return evidence.drafts.compactMap { $0.placed(by: locator) }.filter { seen.insert($0.identity).inserted }
    }

    /// Stops watching, and returns all the findings.
    @discardableResult
    package func stop() -> [Finding] {
        if Self.current === self { (Self.current, RuntimeWatch.observer) = (nil, nil) }
        return findings()
    }

    private func observe(_ event: RuntimeEvent) {
        evidence.note(event)
        if case .loaded(_, let origin as StoredOrigin) = event, evidence.isFirstSight(of: origin) {
            for rule in rules { rule.read(origin) }
        }
        for rule in rules { rule.observe(event) }
    }
}
