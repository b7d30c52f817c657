// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import Synchronization

// Signposts are for Instruments. With none recording, a phone drops them, and so does this module.

public struct OSSignpostType: RawRepresentable, Equatable, Sendable {
    public let rawValue: UInt8
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    public static let event: OSSignpostType = Self(rawValue: 0)
    public static let begin: OSSignpostType = Self(rawValue: 1)
    public static let end: OSSignpostType = Self(rawValue: 2)
}

public struct OSSignpostID: Comparable, Sendable {
    public let rawValue: UInt64

    public init(_ value: UInt64) { rawValue = value }
    public init(log: OSLog) { rawValue = Self.last.add(1, ordering: .relaxed).newValue }
    public init(log: OSLog, object: AnyObject) { rawValue = UInt64(UInt(bitPattern: ObjectIdentifier(object))) }

    public static let exclusive: OSSignpostID = Self(0xEEEE_B0B5_B2B2_EEEE)
    public static let invalid: OSSignpostID = Self(.max)
    public static let null: OSSignpostID = Self(0)
    private static let last: Atomic<UInt64> = Atomic(0)

    public static func < (a: OSSignpostID, b: OSSignpostID) -> Bool { a.rawValue < b.rawValue }
}

extension OSLog {
    public struct Category: Sendable {
        public let rawValue: String
        public static let pointsOfInterest: Category = Category(rawValue: "PointsOfInterest")
        public static let dynamicTracing: Category = Category(rawValue: "DynamicTracing")
    }

    public convenience init(subsystem: String, category: Category) {
        self.init(subsystem: subsystem, category: category.rawValue)
    }

    public var signpostsEnabled: Bool { false }
}

public func os_signpost(_ type: OSSignpostType, log: OSLog, name: StaticString, signpostID: OSSignpostID = .exclusive) {
}

public func os_signpost(
    _ type: OSSignpostType, log: OSLog, name: StaticString, signpostID: OSSignpostID = .exclusive,
    _ format: StaticString, _ arguments: any CVarArg...
) {}

public final class OSSignpostIntervalState: Sendable {
    public static func beginState(id: OSSignpostID) -> OSSignpostIntervalState { OSSignpostIntervalState() }
}

public struct OSSignposter: Sendable {
    public static var disabled: OSSignposter { OSSignposter() }

    public init() {}
    public init(subsystem: String, category: String) {}
    public init(subsystem: String, category: OSLog.Category) {}
    public init(logHandle: OSLog) {}
    public init(logger: Logger) {}

    public var isEnabled: Bool { false }

    public func makeSignpostID() -> OSSignpostID { OSSignpostID(log: .default) }
    public func makeSignpostID(from object: AnyObject) -> OSSignpostID { OSSignpostID(log: .default, object: object) }
    public func emitEvent(_ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "") {}
    public func endInterval(_ name: StaticString, _ state: OSSignpostIntervalState, _ message: OSLogMessage = "") {}

    public func beginInterval(
        _ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = ""
    ) -> OSSignpostIntervalState {
        .beginState(id: id)
    }

    public func withIntervalSignpost<T>(
        _ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "", around task: () throws -> T
    ) rethrows -> T {
        try task()
    }
}
