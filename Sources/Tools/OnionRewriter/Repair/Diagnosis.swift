/// What one of the compiler's messages says is wrong, as far as that decides what to cut.
enum Diagnosis: Equatable {
    case unknownName(String)
    case unknownType(String)
    case unknownNestedType(String, in: String)
    case unknownMember(String, of: String)
    case unknownAttribute(String)
    /// `Module.Name`, where the module lacks the type.
    case wrongModule(String)
    case ambiguousType(String)
    case overridesNothing
    case needsOverride
    case needsInitializer(label: String)
    case doesNotConform(String, to: String)
    case isolatedConformance
    case missingReturn
    case guardFallsThrough
    case notExhaustive
    case uninitialized(String)
    case incompleteInitializer
    /// A value is not of the type that its place needs.
    case wrongValue
    /// The compiler could not infer something, which usually follows from another error nearby.
    case inferenceFailed
    case other

    /// The parts of messages, and how to read the words that they quote.
    private static var patterns: [(parts: [String], read: (_ first: String, _ second: String) -> Diagnosis)] {
        [
            (["cannot find type '"], { name, _ in .unknownType(name) }),
            (["cannot find '", "cannot find operator '"], { name, _ in .unknownName(name) }),
            (["' is not a member type of "], { .unknownNestedType($0, in: $1) }),
            (["no type named '"], { name, _ in .wrongModule(name) }),
            (["' is ambiguous for type lookup"], { name, _ in .ambiguousType(name) }),
            ([" has no member ", " has no case '", " has no dynamic member "], { .unknownMember($1, of: $0) }),
            (["unknown attribute '", "no macro named '"], { name, _ in .unknownAttribute(name) }),
            (
                ["does not override ", "do not match those of overridden", "from any potential overrides"],
                { _, _ in .overridesNothing }
            ),
            (["requires an 'override' keyword"], { _, _ in .needsOverride }),
            (["initializer 'init(coder:)' must be provided"], { _, _ in .needsInitializer(label: "coder") }),
            (["initializer 'init(from:)' must be provided"], { _, _ in .needsInitializer(label: "from") }),
            (["' does not conform to protocol '"], { .doesNotConform($0, to: $1) }),
            (["crosses into main actor-isolated"], { _, _ in .isolatedConformance }),
            (["missing return in "], { _, _ in .missingReturn }),
            (["'guard' body must not fall through"], { _, _ in .guardFallsThrough }),
            (["switch must be exhaustive", "must have at least one 'case'"], { _, _ in .notExhaustive }),
            (
                [
                    "return from initializer without", "not initialized at ", "isn't called on all paths",
                    "before all stored properties are initialized", "before 'super.init' call",
                    "before 'self.init' call", "before all members were initialized", "must call a designated",
                ], { _, _ in .incompleteInitializer }
            ),
            (["before being initialized"], { name, _ in .uninitialized(name) }),
            (
                [
                    "cannot convert value of", "cannot assign value of", "cannot convert return expression",
                    "does not conform to expected", "must be unwrapped to a value",
                ], { _, _ in .wrongValue }
            ),
            (
                [
                    "cannot infer ", "unable to infer ", "could not be inferred", "requires a contextual type",
                    "without a contextual type", "is ambiguous without", "can only appear in a pattern",
                    "failed to produce diagnostic",
                ], { _, _ in .inferenceFailed }
            ),
        ]
    }

    init(_ message: String) {
        let quoted = Self.quotedWords(in: message) + ["", ""]
        let pattern = Self.patterns.first { $0.parts.contains { message.contains($0) } }
        self = pattern?.read(quoted[0], quoted[1]) ?? .other
    }

    /// What a message has in quotes, without the second spellings that it gives for aliases.
    static func quotedWords(in message: String) -> [String] {
        let parts = message.split(separator: "'", omittingEmptySubsequences: false)
        return stride(from: 1, to: parts.count, by: 2).filter { !parts[$0 - 1].hasSuffix("(aka ") }.map {
            String(parts[$0])
        }
    }

    /// The type that an alias in a message stands for, or else the name itself.
    static func spelledOut(_ name: String, in message: String) -> String {
        message.firstRange(of: "'\(name)' (aka '").map { String(message[$0.upperBound...].prefix { $0 != "'" }) }
            ?? name
    }

    /// Whether a name was not found. The other errors of its expression may then be mere consequences.
    var isLookup: Bool {
        switch self {
        case .unknownName, .unknownType, .unknownNestedType, .unknownMember, .unknownAttribute, .wrongModule: true
        default: false
        }
    }

    /// Whether it is about the paths through a body, which a cut elsewhere in that body can change.
    var isAboutControlFlow: Bool {
        switch self {
        case .missingReturn, .guardFallsThrough, .notExhaustive, .uninitialized, .incompleteInitializer: true
        default: false
        }
    }
}
