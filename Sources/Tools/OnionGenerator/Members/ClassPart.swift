import SwiftSyntax

/// The body of a public class, or an extension of one in the same module.
struct ClassPart {
    /// With the types around it, as `UISheetPresentationController.Detent`.
    let name: String
    let file: SourceCopy
    let members: [DeclSyntax]
    let isGeneric: Bool
    /// That of the body; nil for an extension.
    var closingBrace: TokenSyntax?

    var properties: [PublicProperty] {
        members.compactMap { $0.as(VariableDeclSyntax.self).flatMap(PublicProperty.init) }
    }

    /// The bodies come first.
    static func all(in files: [SourceCopy]) -> [ClassPart] {
        var bodies: [ClassPart] = []
        var extensions: [(name: String, file: SourceCopy, members: [DeclSyntax])] = []
        func visit(_ declarations: [DeclSyntax], in file: SourceCopy, prefix: String) {
            for declaration in declarations {
                guard let group = declaration.asProtocol((any DeclGroupSyntax).self) else { continue }
                let members = group.memberBlock.members.map(\.decl)
                let extended = declaration.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
                let name = extended ?? prefix + (declaration.asProtocol((any NamedDeclSyntax).self)?.name.text ?? "")
                if extended != nil { extensions.append((name, file, members)) }
                if let type = declaration.as(ClassDeclSyntax.self), type.modifiers.isPublic {
                    let isGeneric = type.genericParameterClause != nil
                    var body = ClassPart(name: name, file: file, members: members, isGeneric: isGeneric)
                    body.closingBrace = type.memberBlock.rightBrace
                    bodies.append(body)
                }
                visit(members, in: file, prefix: name + ".")
            }
        }
        for file in files {
            visit(file.tree.statements.compactMap { $0.item.as(DeclSyntax.self) }, in: file, prefix: "")
        }
        return bodies
            + extensions.compactMap { name, file, members in
                bodies.first { $0.name == name }
                    .map { ClassPart(name: name, file: file, members: members, isGeneric: $0.isGeneric) }
            }
    }
}
