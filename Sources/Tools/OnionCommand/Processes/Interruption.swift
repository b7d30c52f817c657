import Foundation
import Synchronization

/// Shuts down cleanly on Ctrl-C and similar signals: a file that is being written is finished, child processes are
/// ended and temporary folders are deleted. Then the signal is raised again.
enum Interruption {
    /// The child processes and folders to clean up before exiting.
    struct PendingCleanup {
        var children: Set<pid_t> = []
        var folders: Set<URL> = []
    }

    /// A closed pipe is among them, since `onion layout … | head` ends that way.
    private static let signals: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGPIPE]
    private static let lock: NSLock = NSLock()
    nonisolated(unsafe) private static var leftovers: PendingCleanup = PendingCleanup()
    private static let received: Atomic<Int32> = Atomic(0)
    /// Posting to it is one of the few things that a signal's handler may do.
    nonisolated(unsafe) private static let alarm: UnsafeMutablePointer<sem_t> = .allocate(capacity: 1)

    /// A signal that the program was started to ignore, as by `nohup`, stays ignored.
    static func watch() {
        sem_init(alarm, 0, 0)
        received.store(0, ordering: .sequentiallyConsistent)
        for number in signals {
            var inherited = sigaction()
            guard sigaction(number, nil, &inherited) == 0, inherited.__sigaction_handler.sa_handler == nil else {
                continue
            }
            signal(number) { number in
                _ = Interruption.received.compareExchange(
                    expected: 0, desired: number, ordering: .sequentiallyConsistent)
                sem_post(Interruption.alarm)
            }
        }
        Thread.detachNewThread {
            while sem_wait(alarm) != 0 {}
            lock.lock()
            end()
        }
    }

    /// Runs something that a signal must not interrupt. It must be brief, and must not call this again.
    static func deferred<Result>(_ work: (inout PendingCleanup) throws -> Result) rethrows -> Result {
        yield()
        lock.lock()
        defer { lock.unlock() }
        return try work(&leftovers)
    }

    /// Never returns once a signal has come, so that nothing takes its effects, such as a dead child, for a result.
    static func yield() {
        while received.load(ordering: .sequentiallyConsistent) != 0 { pause() }
    }

    private static func end() -> Never {
        ProcessTree(of: leftovers.children).end()
        for child in leftovers.children { ProcessSession.end(ledBy: child) }
        for folder in leftovers.folders { ScratchFolder.remove(folder) }
        let number = received.load(ordering: .sequentiallyConsistent)
        signal(number, SIG_DFL)
        raise(number)
        // The first process of a container is not ended by a signal of its own.
        _exit(128 + number)
    }
}
