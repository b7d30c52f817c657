/// What a property calls around each change. The generator adds the calls to the runtime's public properties, and the
/// rewriter to an app's `@objc dynamic` ones.
@_spi(OnionRuntime)
public enum MemberChange {
    public static func willSet(_ key: StaticString, of object: AnyObject) {
        guard NSKeyValueObservation.mayExist(for: object) else { return }
        NSKeyValueObservation.announce(.willChange, of: .named(key.description), in: object)
    }

    @_disfavoredOverload
    public static func didSet(_ key: StaticString, of object: AnyObject) {
        guard NSKeyValueObservation.mayExist(for: object) else { return }
        NSKeyValueObservation.announce(.didChange, of: .named(key.description), in: object)
    }

    /// The compiler chooses this one where it can, so that no setter pays for a cast.
    public static func didSet(_ key: StaticString, of object: some RecordsAssignments) {
        object.record(Assignment(key), replay: nil)
        didSet(key, of: object as AnyObject)
    }

    /// Changes an object as one of Apple's methods does that writes to its storage and not through its setters.
    @MainActor package static func withoutObservers(of object: AnyObject, change: () -> Void) {
        NSKeyValueObservation.silence(object, during: change)
    }

    /// A method such as `setTitleColor(_:for:)` was called. `replay` makes the same call on another object.
    package static func didCall<Target: RecordsAssignments>(
        _ name: StaticString, of object: Target, for variant: Int, replay: @escaping @MainActor (Target) -> Void
    ) {
        object.record(Assignment(name, variant: variant)) { other in (other as? Target).map(replay) }
    }

    package static func didCall<Target: AnyObject>(
        _ name: StaticString, of object: Target, for variant: Int, replay: @escaping @MainActor (Target) -> Void
    ) {}

    /// One of the runtime's own initializers has ended. What it has set are defaults, and not the app's choices.
    package static func didInitialize(_ object: some RecordsAssignments) { object.forgetAssignments() }

    @_disfavoredOverload
    package static func didInitialize(_ object: AnyObject) {}

    /// One number for the arguments that say which state or position a value is for.
    package static func variant<each Argument: RawRepresentable>(_ arguments: repeat each Argument) -> Int
    where repeat (each Argument).RawValue: BinaryInteger {
        var variant = 0
        for argument in repeat each arguments {
            variant = variant &<< 24 ^ Int(truncatingIfNeeded: argument.rawValue)
        }
        return variant
    }
}
