import SwiftSyntax

/// A module's public declarations as they would be written on iOS, without bodies.
struct PublicInterface {
    /// The fields of a `ModuleInterface.Declaration`.
    struct Entry {
        let kind: String
        let name: String
        let memberNames: [String]
        let text: String
    }

    private let declarations: [DeclSyntax]

    init(of trees: [SourceFileSyntax]) {
        let all = trees.flatMap { Self.flattened($0.statements.compactMap { $0.item.as(DeclSyntax.self) }) }
        let hidden = Set(
            all.filter { !Self.isPublic($0) }.compactMap { $0.asProtocol((any NamedDeclSyntax).self)?.name.text })
        declarations = all.filter { !hidden.contains($0.as(ExtensionDeclSyntax.self)?.extendedType.flatText ?? "") }
    }

    var reexports: [String] {
        declarations.compactMap { $0.as(ImportDeclSyntax.self) }.filter { !$0.attributes.text(of: "_exported").isEmpty }
            .map(\.path.flatText)
    }

    /// The methods that Swift on Linux cannot override, and that the runtime may call by selector instead.
    var extensionMethodNames: [String] {
        declarations.compactMap { $0.as(ExtensionDeclSyntax.self) }.flatMap(\.memberBlock.members)
            .compactMap { $0.decl.as(FunctionDeclSyntax.self) }.filter(\.modifiers.isPublic).map(\.name.text)
    }

    var entries: [Entry] { declarations.compactMap(Self.entry) }

    private static func entry(for declaration: DeclSyntax) -> Entry? {
        let extended = declaration.as(ExtensionDeclSyntax.self)?.extendedType.flatText
        guard let name = extended ?? names(of: declaration).first, extended != nil || isPublic(declaration) else {
            return nil
        }
        guard let group = declaration.asProtocol((any DeclGroupSyntax).self) else {
            guard !declaration.is(VariableDeclSyntax.self), let text = head(of: declaration) else { return nil }
            let kind = declaration.is(FunctionDeclSyntax.self) ? "function" : "otherType"
            return Entry(kind: kind, name: name, memberNames: [], text: text)
        }
        let isProtocol = declaration.is(ProtocolDeclSyntax.self)
        let isAllPublic = isProtocol || extended != nil && group.modifiers.isPublic
        let members = flattened(group.memberBlock.members.map(\.decl)).filter { isAllPublic || isPublic($0) }
        guard extended == nil || !members.isEmpty || group.inheritanceClause != nil else { return nil }
        let hasSelectors = isProtocol && members.contains { SelectorComment(above: $0) != nil }
        let kind =
            extended != nil
            ? "extension"
            : hasSelectors ? "protocolWithSelectors" : group.modifiers.has("open") ? "openClass" : "otherType"
        return Entry(
            kind: kind, name: name, memberNames: Set(members.flatMap(names)).sorted(),
            text: ([opening(of: group)] + members.compactMap(head) + ["}"]).joined(separator: "\n"))
    }

    private static func names(of declaration: DeclSyntax) -> [String] {
        if let initializer = declaration.as(InitializerDeclSyntax.self) {
            return ["init(\(initializer.signature.parameters.map { $0.firstName.text + ":" }.joined()))"]
        }
        let written =
            declaration.as(VariableDeclSyntax.self)?.bindings.map(\.pattern.flatText)
            ?? declaration.asProtocol((any NamedDeclSyntax).self).map { [$0.name.text] } ?? []
        return written.map { $0.filter { $0 != "`" } }
    }

    private static func flattened(_ declarations: [DeclSyntax]) -> [DeclSyntax] {
        declarations.flatMap { declaration -> [DeclSyntax] in
            guard let block = declaration.as(IfConfigDeclSyntax.self) else { return [declaration] }
            let items = block.clauses.compactMap(\.elements).flatMap { $0.children(viewMode: .sourceAccurate) }
            return flattened(items.compactMap { $0.children(viewMode: .sourceAccurate).first?.as(DeclSyntax.self) })
        }
    }

    private static func isPublic(_ declaration: DeclSyntax) -> Bool {
        declaration.asProtocol((any WithModifiersSyntax).self)?.modifiers.isPublic == true
    }

    private static func opening(of group: any DeclGroupSyntax) -> String {
        let head = group.children(viewMode: .sourceAccurate).filter { !$0.is(MemberBlockSyntax.self) }
        return head.map(\.flatText).filter { !$0.isEmpty }.joined(separator: " ").replacing(" <", with: "<") + " {"
    }

    private static func head(of declaration: DeclSyntax) -> String? {
        if let group = declaration.asProtocol((any DeclGroupSyntax).self) { return opening(of: group) + "}" }
        let comment = SelectorComment(above: declaration)
        let prefix = comment.map { "@objc(\($0.selector)) " } ?? ""
        let optional = comment?.isOptional == true ? "optional " : ""
        func start(_ attributes: AttributeListSyntax, _ modifiers: DeclModifierListSyntax) -> String {
            prefix + attributes.text(of: "_spi") + optional + modifiers.map { $0.flatText + " " }.joined()
        }
        switch declaration.as(DeclSyntaxEnum.self) {
        case .functionDecl(let function):
            let generics = function.genericParameterClause?.flatText ?? ""
            return start(function.attributes, function.modifiers)
                + "func \(function.name.text) \(generics)\(function.signature.flatText)"
        case .initializerDecl(let initializer):
            return start(initializer.attributes, initializer.modifiers) + "init\(initializer.signature.flatText)"
        case .variableDecl(let variable):
            let isSettable = PublicProperty(variable)?.isSettableByApps == true
            return variable.bindings.map { binding in
                let accessors = isSettable || binding.accessorBlock?.flatText == "{ get set }" ? "get set" : "get"
                return start(variable.attributes, variable.modifiers)
                    + "var \(binding.pattern.flatText)\(binding.typeAnnotation?.flatText ?? "") { \(accessors) }"
            }.joined(separator: "; ")
        case .typeAliasDecl(let alias): return alias.flatText
        default: return nil
        }
    }
}
