/// A context's queue, which its own blocks may wait on again.
final class ContextQueue: @unchecked Sendable {
    private struct Handover<Value>: @unchecked Sendable {
        let value: Value
    }

    private let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()
    private let isMain: Bool
    private let queue: DispatchQueue
    /// The thread that is inside `sync`, perhaps by way of another context's queue.
    private let holder: NSLock = NSLock()
    private var thread: pthread_t?

    init(isMain: Bool) {
        self.isMain = isMain
        queue = isMain ? .main : DispatchQueue(label: "NSManagedObjectContext")
        if !isMain { queue.setSpecific(key: key, value: true) }
    }

    var isCurrent: Bool {
        isMain
            ? MainQueue.isCurrent
            : DispatchQueue.getSpecific(key: key) == true || holder.withLock { thread == pthread_self() }
    }

    func async(_ block: @escaping () -> Void) {
        let work = Handover(value: block)
        queue.async { self.holding(work.value) }
    }

    func sync<T>(_ block: () throws -> T) rethrows -> T { try isCurrent ? block() : queue.sync { try holding(block) } }

    nonisolated(nonsending) func run<T, Failure>(_ block: @escaping () throws(Failure) -> T) async throws(Failure) -> T
    {
        let answer: Handover<Result<T, Failure>> = await withUnsafeContinuation { waiter in
            async { waiter.resume(returning: Handover(value: Result(catching: block))) }
        }
        return try answer.value.get()
    }

    private func holding<T>(_ block: () throws -> T) rethrows -> T {
        holder.withLock { thread = pthread_self() }
        defer { holder.withLock { thread = nil } }
        return try block()
    }
}
