import Foundation

/// A type with a value that can take the place of one that is not built.
package protocol HasEmptyValue {
    /// It may be of a superclass, or nil, if this very type has none.
    static var emptyValue: Any? { get }
}

/// Finds the nil, empty, zero or false of a type that is known only at run time.
enum EmptyValue {
    static func of<Value>(_ type: Value.Type) -> Value? {
        if let optional = type as? any ExpressibleByNilLiteral.Type { return optional.init(nilLiteral: ()) as? Value }
        return (candidate(for: type) ?? _StandInObject()) as? Value
    }

    private static func candidate(for type: Any.Type) -> Any? {
        switch type {
        case is Void.Type: ()
        case is (() -> Void).Type: { () -> Void in }
        case let type as any _StandIn.Type: ClassRegistry.instantiateOnAnyThread(type) ?? type._makeStandIn()
        case let type as any HasEmptyValue.Type: type.emptyValue
        case let type as any AdditiveArithmetic.Type: type.zero
        case let type as any RangeReplaceableCollection.Type: type.init()
        case let type as any SetAlgebra.Type: type.init()
        case let type as any RawRepresentable.Type: withEmptyRawValue(type)
        default: nil
        }
    }

    private static func withEmptyRawValue<Value: RawRepresentable>(_ type: Value.Type) -> Any? {
        of(Value.RawValue.self).flatMap(Value.init(rawValue:))
    }
}

extension Bool: HasEmptyValue {
    package static var emptyValue: Any? { false }
}

extension Dictionary: HasEmptyValue {
    package static var emptyValue: Any? { Self() }
}

extension Date: HasEmptyValue {
    package static var emptyValue: Any? { Date(timeIntervalSince1970: 0) }
}

extension URL: HasEmptyValue {
    /// A file that does not exist, in a folder that the app may write to.
    package static var emptyValue: Any? { FileManager.default.temporaryDirectory.appending(path: "Unbuilt") }
}

extension UUID: HasEmptyValue {
    package static var emptyValue: Any? { UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)) }
}

extension IndexPath: HasEmptyValue {
    package static var emptyValue: Any? { IndexPath() }
}

extension NSRange: HasEmptyValue {
    package static var emptyValue: Any? { NSRange(location: 0, length: 0) }
}

extension CGPoint: HasEmptyValue {
    package static var emptyValue: Any? { zero }
}

extension CGSize: HasEmptyValue {
    package static var emptyValue: Any? { zero }
}

extension CGRect: HasEmptyValue {
    package static var emptyValue: Any? { zero }
}

extension AttributedString: HasEmptyValue {
    package static var emptyValue: Any? { AttributedString() }
}

extension NSAttributedString: HasEmptyValue {
    package static var emptyValue: Any? { NSMutableAttributedString(string: "") }
}

extension NSString: HasEmptyValue {
    package static var emptyValue: Any? { NSMutableString(string: "") }
}

extension NSNumber: HasEmptyValue {
    package static var emptyValue: Any? { NSNumber(value: 0) }
}

extension NSArray: HasEmptyValue {
    package static var emptyValue: Any? { NSMutableArray() }
}

extension NSDictionary: HasEmptyValue {
    package static var emptyValue: Any? { NSMutableDictionary() }
}
