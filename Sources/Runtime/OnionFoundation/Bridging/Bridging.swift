import Foundation

/// Turns a value that was passed as `Any` into the type that a method or property declares, as Objective-C would.
package enum Bridging {
    /// Nil if there is no way to.
    package static func convert<Value>(_ value: Any?, to type: Value.Type) -> Value? {
        guard let value = value.flatMap(flattened) else {
            return (type as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value
        }
        return value as? Value ?? coerce(value, to: type).flatMap { $0 as? Value }
    }

    /// The value without the optionals around it. Nil for none, and for `Void`.
    package static func flattened(_ value: Any) -> Any? {
        guard let optional = value as? any AnyOptional else { return value is Void ? nil : value }
        return optional.wrapped.flatMap(flattened)
    }

    /// What key-value coding returns for a value: numbers, enumerations and options come as an `NSNumber`.
    ///
    /// Geometry needs no box, since it casts to `NSValue` by itself.
    package static func boxed(_ value: Any) -> Any {
        switch value {
        case _ where type(of: value) is AnyClass: value
        case let flag as Bool: NSNumber(value: flag)
        case let number as any BinaryInteger: NSNumber(value: Int(truncatingIfNeeded: number))
        case let number as Float: NSNumber(value: number)
        case let number as any BinaryFloatingPoint: NSNumber(value: Double(number))
        case let named as any RawRepresentable: boxed(named.rawValue)
        default: value
        }
    }

    package static func unwrapped(_ type: Any.Type) -> Any.Type {
        (type as? any AnyOptional.Type).map { unwrapped($0.wrappedType) } ?? type
    }

    private static func coerce(_ value: Any, to type: Any.Type) -> Any? {
        switch unwrapped(type) {
        case let type as any RawRepresentable.Type: make(type, rawValue: value)
        case let type as any BinaryFloatingPoint.Type: number(in: value).map { type.init($0) }
        case let type as any FixedWidthInteger.Type:
            number(in: value).flatMap { type.init(exactly: $0.rounded(.towardZero)) }
        case is Bool.Type:
            (value as? String).map { NSString(string: $0).boolValue } ?? number(in: value).map { $0 != 0 }
        case is NSNumber.Type: number(in: value).map { NSNumber(value: $0) }
        default: nil
        }
    }

    private static func make<Value: RawRepresentable>(_ type: Value.Type, rawValue: Any) -> Any? {
        convert(rawValue, to: Value.RawValue.self).flatMap(Value.init(rawValue:))
    }

    private static func number(in value: Any) -> Double? {
        switch value {
        case let value as any BinaryFloatingPoint: Double(value)
        case let value as any BinaryInteger: Double(value)
        case let value as NSNumber: value.doubleValue
        case let value as Bool: value ? 1 : 0
        case let value as String: Double(value)
        case let value as any RawRepresentable: number(in: value.rawValue)
        default: nil
        }
    }
}

private protocol AnyOptional {
    static var wrappedType: Any.Type { get }
    var wrapped: Any? { get }
}

extension Optional: AnyOptional {
    fileprivate static var wrappedType: Any.Type { Wrapped.self }
    fileprivate var wrapped: Any? { map { $0 as Any } }
}
