/// Names the property that a key path reads, whichever subclass the path starts from.
///
/// `\Base.title` and `\Subclass.title` are unequal only because their types differ. Appended to one common
/// prefix, they have the same type and the same components. The result is compared and never applied.
///
/// A final override gives the property a new identity, which the rewriter passes to `MemberTable.registerOverride`.
struct KeyPathIdentity: Equatable, @unchecked Sendable {
    private struct Prefix {
        let object: AnyObject
    }

    private let path: AnyKeyPath

    init(_ keyPath: AnyKeyPath) {
        let address = Unmanaged.passUnretained(keyPath).toOpaque()
        let retyped = Unmanaged<KeyPath<AnyObject, Void>>.fromOpaque(address).takeUnretainedValue()
        path = withExtendedLifetime(keyPath) { (\Prefix.object).appending(path: retyped) }
    }
}
