import Foundation
import Synchronization

/// One entry of the log.
public class OSLogEntry: NSObject, @unchecked Sendable {
    public let composedMessage: String
    public let date: Date = Date()

    init(_ message: String) { composedMessage = message }
}

/// An entry that `os_log` or a `Logger` wrote.
public final class OSLogEntryLog: OSLogEntry, @unchecked Sendable {
    public enum Level: Int, Sendable { case undefined, debug, info, notice, error, fault }

    public let subsystem: String
    public let category: String
    public let level: Level

    init(_ message: String, subsystem: String, category: String, type: OSLogType) {
        let levels: [(OSLogType, Level)] = [(.debug, .debug), (.info, .info), (.error, .error), (.fault, .fault)]
        self.subsystem = subsystem
        self.category = category
        level = levels.first { $0.0 == type }?.1 ?? .notice
        super.init(message)
    }

    /// What a predicate can ask about.
    fileprivate var fields: [String: Any] {
        ["subsystem": subsystem, "category": category, "composedMessage": composedMessage, "date": date]
    }
}

/// A place in the log.
public final class OSLogPosition: NSObject, Sendable {
    fileprivate let date: Date

    fileprivate init(_ date: Date) { self.date = date }
}

/// The latest entries that the app has logged.
@available(iOS 15, *)
public final class OSLogStore: NSObject {
    public enum Scope: Int, Sendable { case currentProcessIdentifier = 1 }

    private static let capacity: Int = 10_000
    private static let entries: Mutex<[OSLogEntryLog]> = Mutex([])

    public init(scope: Scope) throws {}

    static func keep(_ entry: OSLogEntryLog) {
        entries.withLock {
            $0.append(entry)
            if $0.count == 2 * capacity { $0.removeFirst(capacity) }
        }
    }

    public func position(date: Date) -> OSLogPosition { OSLogPosition(date) }
    public func position(timeIntervalSinceEnd seconds: TimeInterval) -> OSLogPosition { OSLogPosition(.now + seconds) }

    public func position(timeIntervalSinceLatestBoot seconds: TimeInterval) -> OSLogPosition {
        OSLogPosition(.now - ProcessInfo.processInfo.systemUptime + seconds)
    }

    public func getEntries(at position: OSLogPosition? = nil, matching predicate: NSPredicate? = nil) throws
        -> AnySequence<OSLogEntry>
    {
        let found: [OSLogEntry] = Self.entries.withLock { $0 }.filter {
            $0.date >= position?.date ?? .distantPast && predicate?.evaluate(with: $0.fields) != false
        }
        return AnySequence(found)
    }
}
