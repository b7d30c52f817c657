@_spi(OnionRuntime) import OnionFoundation

/// What has been set on a view or a bar item since it was made. No appearance proxy replaces that.
struct AssignmentLog {
    /// Whether the object is itself an appearance proxy, which passes on all that is set on it.
    var isProxy: Bool = false

    private var assignments: [Assignment] = []

    func contains(_ assignment: Assignment) -> Bool { assignments.contains(assignment) }

    mutating func add(_ assignment: Assignment) {
        if !contains(assignment) { assignments.append(assignment) }
    }

    mutating func removeAll() { assignments.removeAll(keepingCapacity: true) }
}

/// An object that appearance proxies style.
@preconcurrency @MainActor
protocol Stylable: NSObject, RecordsAssignments {
    nonisolated var assignmentLog: AssignmentLog { get set }
}

extension Stylable {
    /// Runs `body`, whose assignments do not count as the app's own.
    func settingDefaults(_ body: () -> Void) {
        let log = assignmentLog
        body()
        assignmentLog = log
    }

    nonisolated func note(_ assignment: Assignment, replay: (@MainActor (AnyObject) -> Void)?) {
        assignmentLog.add(assignment)
        guard assignmentLog.isProxy else { return }
        nonisolated(unsafe) let (proxy, assignment) = (self, assignment)
        MainActor.assumeIsolated { AppearanceProxies.record(assignment, on: proxy, replay: replay) }
    }
}

@_spi(OnionRuntime)
extension UIView: RecordsAssignments {
    public final nonisolated func record(_ assignment: Assignment, replay: (@MainActor (AnyObject) -> Void)?) {
        note(assignment, replay: replay)
    }

    public final nonisolated func forgetAssignments() { assignmentLog.removeAll() }
}

extension UIView: Stylable {}
