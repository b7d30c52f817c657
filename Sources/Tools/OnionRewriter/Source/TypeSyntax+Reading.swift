import SwiftSyntax

extension TypeSyntax {
    /// A key by which to compare the parameters of overloads: `[Bar]` for `Array<(any Foo.Bar)?>?`.
    ///
    /// It leaves out what an override may spell otherwise: modules, optionals, attributes, and all of a function type.
    var signatureKey: String {
        switch self.as(TypeSyntaxEnum.self) {
        case .optionalType(let type): type.wrappedType.signatureKey
        case .implicitlyUnwrappedOptionalType(let type): type.wrappedType.signatureKey
        case .someOrAnyType(let type): type.constraint.signatureKey
        case .attributedType(let type): type.baseType.signatureKey
        case .arrayType(let type): "[\(type.element.signatureKey)]"
        case .dictionaryType(let type): "[\(type.key.signatureKey),\(type.value.signatureKey)]"
        case .tupleType(let type) where type.elements.isEmpty: "Void"
        case .tupleType(let type): type.elements.map(\.type.signatureKey).joined(separator: ",")
        case .metatypeType(let type): type.baseType.signatureKey + ".Type"
        case .functionType: "->"
        case .identifierType(let type): Self.key(name: type.name.name, arguments: type.genericArgumentClause)
        case .memberType(let type): Self.key(name: type.name.name, arguments: type.genericArgumentClause)
        default: flatText
        }
    }

    /// The type as it can be written outside a signature.
    var valueText: String {
        if let type = self.as(ImplicitlyUnwrappedOptionalTypeSyntax.self) { return type.wrappedType.flatText + "?" }
        guard let type = self.as(AttributedTypeSyntax.self) else { return flatText }
        let attributes = type.attributes.all.filter { $0.name != "escaping" }.map(\.flatText)
        return (attributes + [type.baseType.valueText]).joined(separator: " ")
    }

    private static func key(name: String, arguments: GenericArgumentClauseSyntax?) -> String {
        guard let arguments else { return name }
        let list = arguments.arguments.map { TypeSyntax($0.argument)?.signatureKey ?? "" }.joined(separator: ",")
        return name == "Optional" ? list : ["Array", "Dictionary"].contains(name) ? "[\(list)]" : "\(name)<\(list)>"
    }
}
