// swift-format-ignore-file: NoLeadingUnderscores

/// What a variable holds if its initial value is not built and its type is not written.
///
/// The variable stays declared, so that its uses fail to compile instead of finding something else of the same name.
/// The conformances keep those that are synthesised for its owner.
public final class _UnbuiltValue: Hashable, Codable, Sendable, CustomStringConvertible {
    public var description: String { "" }

    init() {}

    public init(from decoder: any Decoder) {}

    public func encode(to encoder: any Encoder) {}

    public static func == (first: _UnbuiltValue, second: _UnbuiltValue) -> Bool { true }

    public func hash(into hasher: inout Hasher) {}
}
