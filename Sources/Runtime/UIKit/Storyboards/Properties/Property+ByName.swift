import OnionDocuments
@_spi(OnionRuntime) import OnionFoundation

extension Property {
    /// Gives an object what its element stores, and returns all the properties, for variations to apply again.
    ///
    /// A key that none of `listed` reads is looked up in the member table. So a property needs an entry only if the
    /// file spells it differently, has another default for it, or needs it set in some order.
    @discardableResult
    static func apply(_ listed: [Property], to object: AnyObject, from stored: StoredObject) -> [Property] {
        let element = stored.element
        let keys =
            element.attributes.keys + element.children.compactMap(\.key)
            + element.variations.flatMap(\.changedProperties)
        let unlisted = Set(keys.filter { key in !listed.contains { $0.keys.contains(key) } })
        let all = unlisted.sorted().compactMap { named($0, of: object) } + listed
        set(all, on: object, from: stored)
        return all
    }

    private static func named(_ key: String, of object: AnyObject) -> Property? {
        guard let member = MemberTable.member(key, of: type(of: object), where: \.isGenerated), let set = member.set,
            let read = reader(of: member.valueType)
        else { return nil }
        // A variation that stops applying brings this back.
        let initial = member.get(object)
        var isChanged = false
        return Property(key) { (object: AnyObject, stored) in
            let value = read(stored, key)
            if exchange(&isChanged, with: value != nil) || value != nil { _ = set(object, value ?? initial) }
        }
    }

    private static func reader(of type: Any.Type) -> ((StoredObject, String) -> Any?)? {
        switch Bridging.unwrapped(type) {
        case is Bool.Type: { $0.element.flag($1) }
        case is Int.Type: { $0.length($1)?.rounded() }
        case is any BinaryFloatingPoint.Type: { $0.length($1) }
        case is String.Type: { $0.element.string($1) }
        case is UIColor.Type: { $0.color($1) }
        case is UIImage.Type: { $0.image($1) }
        case is UIEdgeInsets.Type: { $0.insets($1) }
        case let type as any RawRepresentable.Type where !(type is any OptionSet.Type):
            { enumCase(of: type, named: $0[$1]) }
        default: nil
        }
    }

    /// The case of one of UIKit's enumerations that has a name. They all have small numbers.
    private static func enumCase<Value: RawRepresentable>(of type: Value.Type, named name: String?) -> Any? {
        guard let name else { return nil }
        return (0..<32).compactMap { ($0 as? Value.RawValue).flatMap { Value(rawValue: $0) } }
            .first { String(describing: $0) == name }
    }
}
