/// An order in which a view controller must get certain calls.
struct CallOrder {
    typealias Call = LifecycleLog.Call

    /// For each call, those that may come just before it. Nil stands for the start.
    private let predecessors: [Call: [Call?]]
    /// The calls that another must follow.
    private let openings: Set<Call>

    private static let all: [CallOrder] = [
        CallOrder(
            predecessors: [
                .willAppear: [nil, .didDisappear, .willDisappear], .didAppear: [.willAppear],
                .willDisappear: [.didAppear, .willAppear], .didDisappear: [.willDisappear],
            ], openings: [.willAppear, .willDisappear]),
        CallOrder(
            predecessors: [
                .willMoveToParent: [nil, .didMoveFromParent],
                .didMoveToParent: [.willMoveToParent, .willMoveFromParent],
                .willMoveFromParent: [.didMoveToParent, .willMoveToParent], .didMoveFromParent: [.willMoveFromParent],
            ], openings: [.willMoveToParent, .willMoveFromParent]),
    ]

    static func faults(in entries: [LifecycleLog.Entry]) -> [String] { all.flatMap { $0.faults(in: entries) } }

    private func faults(in entries: [LifecycleLog.Entry]) -> [String] {
        var latest: [String: Call] = [:]
        var faults: [String] = []
        for entry in entries {
            guard let allowed = predecessors[entry.call] else { continue }
            let previous = latest.updateValue(entry.call, forKey: entry.name)
            if !allowed.contains(previous) {
                faults.append("\(entry) came \(previous.map { "after \($0.rawValue)" } ?? "first")")
            }
        }
        let unfinished = latest.filter { openings.contains($0.value) }
        return faults + unfinished.map { "\($0.key) \($0.value.rawValue) was never completed" }.sorted()
    }
}
