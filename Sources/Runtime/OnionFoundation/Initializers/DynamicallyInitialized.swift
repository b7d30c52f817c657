import Foundation
import Synchronization

/// Lets rewritten sources write `T()` or `type.init(frame:)`, which on iOS need no `required` initializer.
///
/// The compiler falls back on a protocol's initializer only where the class's own cannot be used. Those with arguments
/// are generated for each open class of the runtime.
@_spi(OnionRuntime)
public protocol DynamicallyInitialized {}

@_spi(OnionRuntime)
extension NSObject: DynamicallyInitialized {}

extension DynamicallyInitialized {
    /// Only an initializer of a protocol that is not bound to classes may assign to `self`.
    package init(made object: AnyObject?) {
        guard let object = object as? Self else {
            RuntimeLog.raise(
                "NSInvalidArgumentException", reason: "\(Self.self) has no such initializer to call through its type")
        }
        self = object
    }
}

@_spi(OnionRuntime)
extension DynamicallyInitialized where Self: AnyObject {
    /// This is called as `init()`. With that very name, it would stop `Decodable` being synthesised for any subclass.
    @_disfavoredOverload
    public init(_ none: Void = ()) {
        let type: AnyClass = IntendedClass.take(for: Self.self)
        self.init(
            made: ClassRegistry.instantiateOnAnyThread(type) ?? PlainInitializers.instantiate(type)
                ?? (type as? NSObject.Type)?.makeInstance())
    }
}

/// The `init()` of each class of the runtime where that is not an override of `NSObject`'s.
package enum PlainInitializers {
    /// Makes an instance of `type` if `ancestor` is the class that it knows.
    package typealias Initializer = @Sendable (_ ancestor: AnyClass, _ type: AnyClass) -> AnyObject?

    private static let all: Mutex<[Initializer]> = Mutex([])

    package static func add(_ initializer: @escaping Initializer) { all.withLock { $0.append(initializer) } }

    /// Calls that of the nearest class that has one.
    static func instantiate(_ type: AnyClass) -> AnyObject? {
        let initializers = all.withLock { $0 }
        for ancestor in sequence(first: type, next: _getSuperclass) {
            for initializer in initializers {
                if let object = initializer(ancestor, type) { return object }
            }
        }
        return nil
    }
}

// The generator writes a pair like this for each initializer of ours. Its `DynamicInitializers` says how they work.
extension NSObject {
    /// Calls the `init()` of a class that is chosen at run time.
    package static func makeInstance() -> Self { unsafeDowncast(makeObject(), to: self) }

    @_silgen_name("onion_makeNSObject") @usableFromInline
    convenience init(dynamically: Void) { self.init() }

    @_silgen_name("onion_makeNSObject")
    static func makeObject() -> NSObject
}
