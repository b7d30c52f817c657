@_spi(OnionRuntime) import OnionFoundation
import Synchronization

/// Lets rewritten sources write `T()` or `type.init(frame:)`, which on iOS need no `required` initializer.
///
/// The compiler falls back on a protocol's initializer only where the class's own cannot be used.
@_spi(OnionRuntime)
public protocol DynamicallyInitialized {}

@_spi(OnionRuntime)
extension NSObject: DynamicallyInitialized {}

extension DynamicallyInitialized {
    /// Only an initializer of a protocol that is not bound to classes may assign to `self`.
    fileprivate init(made object: AnyObject?) {
        guard let object = object as? Self else {
            RuntimeLog.raise(
                "NSInvalidArgumentException", reason: "\(Self.self) has no init() to call through its type")
        }
        self = object
    }
}

@_spi(OnionRuntime)
extension DynamicallyInitialized where Self: NSObject {
    /// This is called as `init()`. With that very name, it would stop `Decodable` being synthesised for any subclass.
    @_disfavoredOverload @preconcurrency @MainActor
    public init(_ none: Void = ()) {
        let type: AnyClass = IntendedClass.take(for: Self.self)
        let view = { (type as? UIView.Type)?.makeInstance(dynamicFrame: .zero) }
        let controller = { (type as? UIViewController.Type)?.makeInstance(dynamicNibName: nil, bundle: nil) }
        self.init(made: ClassRegistry.instantiate(type) ?? view() ?? controller())
    }
}

@_spi(OnionRuntime)
extension DynamicallyInitialized where Self: UIView {
    @_disfavoredOverload @preconcurrency @MainActor
    public init(frame: CGRect) { self.init(made: IntendedClass.take(for: Self.self).makeInstance(dynamicFrame: frame)) }
}

@_spi(OnionRuntime)
extension DynamicallyInitialized where Self: UIViewController {
    @_disfavoredOverload @preconcurrency @MainActor
    public init(nibName: String?, bundle: Bundle?) {
        self.init(made: IntendedClass.take(for: Self.self).makeInstance(dynamicNibName: nibName, bundle: bundle))
    }
}

/// A protocol's initializer is told only the declared class, so a call on a variable leaves the actual one here.
@_spi(OnionRuntime)
public enum IntendedClass {
    private static let current: Mutex<AnyClass?> = Mutex(nil)

    public static func begin<Metatype>(_ type: Metatype) -> Metatype {
        if let type = type as? AnyClass { current.withLock { $0 = type } }
        return type
    }

    @discardableResult
    public static func end<Object>(_ object: Object) -> Object {
        current.withLock { $0 = nil }
        return object
    }

    fileprivate static func take<Declared: AnyObject>(for declared: Declared.Type) -> Declared.Type {
        let type: AnyClass? = current.withLock { $0.take() }
        return type as? Declared.Type ?? declared
    }
}
