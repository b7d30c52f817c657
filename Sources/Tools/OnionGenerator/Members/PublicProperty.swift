import SwiftSyntax

/// An instance property that apps can use.
struct PublicProperty {
    let declaration: VariableDeclSyntax
    let binding: PatternBindingSyntax
    /// As it is written, with any backticks.
    let name: String

    var key: String { name.filter { $0 != "`" } }
    var isOverride: Bool { declaration.modifiers.has("override") }

    /// Whether anything can set it, if only the runtime.
    var hasSetter: Bool {
        guard declaration.bindingSpecifier.text == "var" else { return false }
        return binding.accessorBlock == nil || ["set", "willSet", "didSet"].contains { accessor($0) != nil }
    }

    var isSettableByApps: Bool { hasSetter && !declaration.modifiers.restrictsSetter }

    init?(_ declaration: VariableDeclSyntax) {
        guard declaration.modifiers.isPublic, !declaration.modifiers.isStatic, let binding = declaration.bindings.first,
            !declaration.attributes.trimmedDescription.contains("@_spi")
        else { return nil }
        self.declaration = declaration
        self.binding = binding
        self.name = binding.pattern.trimmedDescription
    }

    func accessor(_ kind: String) -> CodeBlockSyntax? {
        guard case .accessors(let list) = binding.accessorBlock?.accessors else { return nil }
        return list.first { $0.accessorSpecifier.text == kind }?.body
    }
}
