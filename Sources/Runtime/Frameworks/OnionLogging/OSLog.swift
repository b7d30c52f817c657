// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// The level of a log's entry.
public struct OSLogType: RawRepresentable, Equatable, Sendable {
    public let rawValue: UInt8

    public init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    public static let `default`: OSLogType = Self(rawValue: 0)
    public static let info: OSLogType = Self(rawValue: 1)
    public static let debug: OSLogType = Self(rawValue: 2)
    public static let error: OSLogType = Self(rawValue: 16)
    public static let fault: OSLogType = Self(rawValue: 17)
}

/// A log, whose entries go to standard error. Rewritten sources import this module for `os` and `OSLog`.
public final class OSLog: Sendable {
    public static let `default`: OSLog = OSLog(subsystem: "", category: "")
    public static let disabled: OSLog = OSLog(subsystem: "", category: "")

    private let subsystem: String
    private let category: String

    public init(subsystem: String, category: String) {
        self.subsystem = subsystem
        self.category = category
    }

    public func isEnabled(type: OSLogType) -> Bool { self !== Self.disabled }

    func line(for text: String) -> String? {
        isEnabled(type: .default) ? (category.isEmpty ? "" : "[\(category)] ") + text + "\n" : nil
    }

    func write(_ text: String, type: OSLogType) {
        guard let line = line(for: text) else { return }
        try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
        OSLogStore.keep(OSLogEntryLog(text, subsystem: subsystem, category: category, type: type))
    }

    /// Fills a format of `os_log`'s, whose specifiers may carry notes such as `{public}`.
    static func text(_ format: StaticString, _ arguments: [any CVarArg]) -> String {
        var rest = arguments[...]
        return "\(format)".replacing(/%%|%(?:\{[^}]*\})?([-+ #0-9.]*[hlqz]*)([@a-zA-Z])/) { match in
            guard let kind = match.2 else { return "%" }
            guard let argument = rest.popFirst() else { return String(match.0) }
            return "@s".contains(kind) ? "\(argument)" : String(format: "%\(match.1 ?? "")\(kind)", argument)
        }
    }
}

public func os_log(_ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ args: any CVarArg...) {
    log.write(OSLog.text(message, args), type: type)
}

public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ args: any CVarArg...) {
    log.write(OSLog.text(message, args), type: type)
}

@_disfavoredOverload
public func os_log(_ message: OSLogMessage) { OSLog.default.write(message.text, type: .default) }

@_disfavoredOverload
public func os_log(_ logLevel: OSLogType, log logObject: OSLog = .default, _ message: OSLogMessage) {
    logObject.write(message.text, type: logLevel)
}
