import Foundation

/// Whether a value may be shown in a log. A debugger shows them all, and so does this module.
public struct OSLogPrivacy: Sendable {
    public enum Mask: Sendable {
        case hash, none
    }

    public static var auto: OSLogPrivacy { OSLogPrivacy() }
    public static var `public`: OSLogPrivacy { OSLogPrivacy() }
    public static var `private`: OSLogPrivacy { OSLogPrivacy() }
    public static var sensitive: OSLogPrivacy { OSLogPrivacy() }

    public static func `private`(mask: Mask) -> OSLogPrivacy { OSLogPrivacy() }
    public static func sensitive(mask: Mask) -> OSLogPrivacy { OSLogPrivacy() }
}

/// How a floating-point number is written in a log.
public struct OSLogFloatFormatting: Sendable {
    let precision: Int

    public static var fixed: OSLogFloatFormatting { fixed(precision: 6) }

    public static func fixed(precision: Int) -> OSLogFloatFormatting { OSLogFloatFormatting(precision: precision) }
}

/// The text of a log's entry, written as a string literal.
public struct OSLogMessage: ExpressibleByStringInterpolation {
    public struct StringInterpolation: StringInterpolationProtocol {
        var text: String = ""

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) { text += literal }

        public mutating func appendInterpolation(_ value: @autoclosure () -> some Any, privacy: OSLogPrivacy = .auto) {
            text += "\(value())"
        }

        public mutating func appendInterpolation(
            _ value: @autoclosure () -> some BinaryFloatingPoint, format: OSLogFloatFormatting,
            privacy: OSLogPrivacy = .auto
        ) {
            text += String(format: "%.\(format.precision)f", Double(value()))
        }
    }

    let text: String

    public init(stringLiteral value: String) { text = value }

    public init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}
