import SwiftSyntax

/// Lets an open class's initializers be called on a subclass that is chosen at run time, as they can be on iOS.
///
/// Swift calls only `required` initializers on such a class, and Apple's are not required. But a convenience
/// initializer takes its class just as a static method does, and reaches that class's own designated initializer. So
/// each initializer gets a pair: a convenience that calls it, and a static method without a body, under one symbol.
/// For a designated initializer that method is `makeInstance`, which the runtime calls.
///
/// Apps reach the pair through an initializer of a protocol, which the compiler takes where it cannot use the class's.
struct DynamicInitializers {
    let type: DeclaredClass

    private var protocolName: String { "_\(type.identifier)Initializers" }

    func addToCopies() {
        guard type.isOpen else { return }
        let initializers = type.parts.flatMap { part in
            part.group.memberBlock.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }.filter(Self.needsPair)
                .map { (part.file, $0) }
        }
        guard !initializers.isEmpty else { return }
        type.file.append(MemberTables.imports)
        type.file.append("@_spi(OnionRuntime) public protocol \(protocolName): DynamicallyInitialized {}")
        type.file.append("@_spi(OnionRuntime) \(availability)extension \(type.name): \(protocolName) {}")
        for (index, (file, initializer)) in initializers.enumerated() {
            let symbol = "_make\(type.identifier)\(index)"
            let isPlain = initializer.signature.parameters.isEmpty
            let method = isPlain || initializer.modifiers.has("convenience") ? symbol : "makeInstance"
            file.append(MemberTables.imports)
            file.append(pair(for: initializer, symbol: symbol, method: method))
            if isPlain {
                let make = "$0 == \(type.name).self ? ($1 as? \(type.name).Type)?.\(method)() : nil"
                file.runAtLoad("PlainInitializers.add { \(make) }", named: symbol + "Registration")
            } else {
                file.append(fallback(for: initializer, method: method))
            }
        }
    }

    /// An override is reached through the pair of the initializer that it overrides. Variadics cannot be passed on.
    private static func needsPair(_ initializer: InitializerDeclSyntax) -> Bool {
        initializer.modifiers.isPublic && !initializer.modifiers.has("required")
            && !initializer.modifiers.has("override") && initializer.attributes.text(of: "_spi").isEmpty
            && !initializer.attributes.text(of: "available").contains("*, unavailable")
            && initializer.signature.parameters.allSatisfy { $0.ellipsis == nil }
    }

    private var genericParameters: [GenericParameterSyntax] {
        type.declaration.genericParameterClause.map { Array($0.parameters) } ?? []
    }

    private var boundName: String { type.name + Self.angled(genericParameters.map(\.name.text)) }
    private var availability: String { type.declaration.attributes.text(of: "available") }

    /// The compiler does not compare the two. An initializer would consume its arguments and a method borrows them,
    /// hence `__shared`. Nothing calls the initializer by name, so it would be stripped but for `@usableFromInline`.
    private func pair(for initializer: InitializerDeclSyntax, symbol: String, method: String) -> String {
        let signature = initializer.signature
        let generics = initializer.genericParameterClause?.flatText ?? ""
        let effects = signature.effectSpecifiers.map { " " + $0.flatText } ?? ""
        let constraints = initializer.genericWhereClause.map { " " + $0.flatText } ?? ""
        let mark = initializer.optionalMark == nil ? "" : "?"
        let borrowed = signature.parameters.map {
            "_ \($0.name): \($0.isInOut ? "" : "__shared ")\(qualified($0.type))"
        }
        let labelled = signature.parameters.map { "\($0.firstName.text) _: \(qualified($0.type))" }
        return """
            \(availability)\(initializer.attributes.text(of: "available"))extension \(type.name) {
                @_silgen_name("onion\(symbol)") @usableFromInline
                convenience init\(mark)\(generics)(\((["\(symbol): Void"] + borrowed).joined(separator: ", ")))\(effects)\(constraints) {
                    \(signature.callPrefix)self.init(\(signature.arguments(signature.forwardedValues)))
                }

                @_silgen_name("onion\(symbol)")
                nonisolated package static func \(method)\(generics)(\(labelled.joined(separator: ", ")))\(effects) -> \(type.name)\(mark)\(constraints)
            }
            """
    }

    /// Only files that need these import them, since each is one more overload for the type checker to try.
    private func fallback(for initializer: InitializerDeclSyntax, method: String) -> String {
        let signature = initializer.signature
        let generics = genericParameters + (initializer.genericParameterClause.map { Array($0.parameters) } ?? [])
        let constraints =
            ["Self: \(boundName)"] + (initializer.genericWhereClause.map { [$0.requirements.flatText] } ?? [])
        let head =
            "init\(initializer.optionalMark?.text ?? "")"
            + Self.angled(generics.map { $0.with(\.trailingComma, nil).flatText }) + qualified(signature)
        let call = "IntendedClass.take(for: Self.self).\(method)(\(signature.arguments(signature.forwardedValues)))"
        let body =
            initializer.optionalMark == nil
            ? "self.init(made: \(signature.callPrefix)\(call))"
            : "guard let object = \(signature.callPrefix)\(call) else { return nil }; self.init(made: object)"
        let whereClause = " where " + constraints.joined(separator: ", ")
        let isOnMember = !generics.isEmpty
        return """
            @_spi(OnionInitializers)
            \(availability)\(initializer.attributes.text(of: "available"))extension \(protocolName)\(isOnMember ? "" : whereClause) {
                @_disfavoredOverload public \(head)\(isOnMember ? whereClause : "") {
                    \(body)
                }
            }
            """
    }

    /// The text as it must be spelled outside the class, where nested types are not in scope.
    private func qualified(_ node: some SyntaxProtocol) -> String {
        let nested = type.members.compactMap(\.typeName)
        return node.flatText { token in
            guard token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period else { return token.text }
            if nested.contains(token.text) { return "\(boundName).\(token.text)" }
            let outer = type.name.dropLast(type.declaration.name.text.count)
            return type.siblings.contains(token.text) ? outer + token.text : token.text
        }
    }

    private static func angled(_ names: [String]) -> String {
        names.isEmpty ? "" : "<\(names.joined(separator: ", "))>"
    }
}
