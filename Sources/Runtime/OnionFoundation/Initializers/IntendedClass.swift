import Foundation

/// A protocol's initializer is told only the declared class, so a call on a variable leaves the actual one here.
///
/// The call's arguments may make objects in the same way, so each thread has a stack.
@_spi(OnionRuntime)
public enum IntendedClass {
    private final class Stack {
        /// The type of the variable, and its value until an initializer has taken that.
        var calls: [(declared: Any.Type, actual: AnyClass?)] = []
    }

    private static let stacks: PerThread<Stack> = PerThread(Stack())
    private static var stack: Stack { stacks.value }

    public static func begin<Metatype>(_ type: Metatype) -> Metatype {
        stack.calls.append((Bridging.unwrapped(Metatype.self), type as? AnyClass))
        return type
    }

    @discardableResult
    public static func end<Object>(_ object: Object) -> Object {
        _ = stack.calls.popLast()
        return object
    }

    package static func take<Declared: AnyObject>(for declared: Declared.Type) -> Declared.Type {
        let stack = stack
        guard let last = stack.calls.indices.last, stack.calls[last].declared == Declared.Type.self else {
            return declared
        }
        return stack.calls[last].actual.take() as? Declared.Type ?? declared
    }
}
