import OnionFoundation

/// Runs the updates of all nodes: each one that is out of date once, parents first, before the next layout.
@MainActor
enum Graph {
    private final class Pending {
        var nodes: [Node] = []
        var actions: [() -> Void] = []
        var animation: Animation?
    }

    private static let roundLimit: Int = 100
    @PerDevice private static var pending: Pending = Pending()
    private static var depth: Int = 0
    private static var placementEnds: [() -> Void] = []

    /// The node whose code is running, which depends on all the state that is read meanwhile.
    static var reader: Node?
    /// That of the change that is being made, or being followed.
    static var transaction: Transaction = Transaction()
    /// What the layouts of this turn of the run loop are animated with.
    static var animation: Animation? { pending.animation }

    static func schedule(_ node: Node) {
        if pending.nodes.isEmpty { AnimationClock.afterCommit { flush() } }
        pending.nodes.append(node)
    }

    /// Runs some of the app's code once the current update and layout are over.
    static func later(_ action: @escaping () -> Void) {
        if pending.actions.isEmpty { AnimationClock.afterCommit { runActions() } }
        pending.actions.append(action)
    }

    /// Runs `body`, during which the graph must keep its shape.
    static func holding<Result>(_ body: () -> Result) -> Result {
        depth += 1
        defer { depth -= 1 }
        return body()
    }

    /// Runs a host's placement, and then what has waited for its end.
    static func placing(_ body: () -> Void) {
        let outer = exchange(&placementEnds, with: [])
        holding {
            body()
            for work in exchange(&placementEnds, with: outer) { work() }
        }
    }

    static func afterPlacing(_ work: @escaping () -> Void) { placementEnds.append(work) }

    static func flush() {
        guard depth == 0 else { return }
        let pending = pending
        for _ in 0..<roundLimit {
            let nodes = exchange(&pending.nodes, with: []).sorted { $0.serial < $1.serial }
            if nodes.isEmpty { return }
            for node in nodes where node.isAlive { refresh(node) }
        }
        for node in exchange(&pending.nodes, with: []) { node.dueTransaction = nil }
        RuntimeLog.warn(
            "A SwiftUI view changes its state in each update. Change it in an action or in onChange instead.")
    }

    /// Returns whether there were any.
    @discardableResult
    static func runActions() -> Bool {
        guard depth == 0, !pending.actions.isEmpty else { return false }
        for action in exchange(&pending.actions, with: []) { action() }
        return true
    }

    /// Models may change on any thread.
    nonisolated static func onMainThread(_ work: @escaping @MainActor () -> Void) {
        if MainQueue.isCurrent { MainActor.assumeIsolated(work) } else { DispatchQueue.main.async { work() } }
    }

    private static func refresh(_ node: Node) {
        guard let due = node.dueTransaction else { return }
        if let animation = due.animation, exchange(&pending.animation, with: animation) == nil {
            AnimationClock.afterCommit { pending.animation = nil }
        }
        withTransaction(due) { holding(node.refreshNow) }
    }
}
