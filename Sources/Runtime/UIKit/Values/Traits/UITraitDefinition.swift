/// A trait, as a type.
@available(iOS 17, *)
public protocol UITraitDefinition {
    associatedtype Value

    static var defaultValue: Value { get }
    static var identifier: String { get }
    static var name: String { get }
    /// Whether dynamic colours are resolved again when it changes.
    static var affectsColorAppearance: Bool { get }
}

@available(iOS 17, *)
extension UITraitDefinition {
    public static var identifier: String { String(reflecting: self) }
    public static var name: String { String(describing: self) }
    public static var affectsColorAppearance: Bool { false }
}

@available(iOS 17, *)
public typealias UITrait = any UITraitDefinition.Type

/// One of UIKit's own traits, which has a field in `TraitValues`.
protocol SystemTrait: UITraitDefinition {
    static var field: WritableKeyPath<TraitValues, Value> { get }
}

extension SystemTrait {
    static func value(in traits: TraitValues) -> Any { traits[keyPath: field] }

    static func set(_ value: Any?, in traits: inout TraitValues) {
        traits[keyPath: field] = value.flatMap { $0 as? Value } ?? defaultValue
    }
}
