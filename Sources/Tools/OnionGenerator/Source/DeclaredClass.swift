import SwiftSyntax

/// A class of any access level, with its extensions in the same module.
struct DeclaredClass {
    typealias Part = (file: SourceCopy, group: any DeclGroupSyntax)

    /// With the types around it, as `UISheetPresentationController.Detent`.
    let name: String
    let declaration: ClassDeclSyntax
    /// Its body first.
    let parts: [Part]
    /// The names of the types that are declared beside it, in the type around it.
    let siblings: Set<String>

    var file: SourceCopy { parts[0].file }
    var isOpen: Bool { declaration.modifiers.has("open") }
    /// Its name as a part of another.
    var identifier: String { name.filter { $0 != "." } }
    var members: [DeclSyntax] { parts.flatMap { $0.group.memberBlock.members.map(\.decl) } }

    /// The names of its superclass and of the protocols that it adopts itself.
    var inherited: [String] { parts.flatMap(\.group.inheritedNames) }

    static func all(in files: [SourceCopy]) -> [DeclaredClass] {
        var bodies: [(name: String, file: SourceCopy, declaration: ClassDeclSyntax)] = []
        var extensions: [String: [Part]] = [:]
        var names: [String: Set<String>] = [:]
        func visit(_ declarations: [DeclSyntax], in file: SourceCopy, prefix: String) {
            for declaration in declarations {
                if !prefix.isEmpty, let name = declaration.typeName { names[prefix, default: []].insert(name) }
                guard let group = declaration.asProtocol((any DeclGroupSyntax).self) else { continue }
                let extended = declaration.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
                let name = extended ?? prefix + (declaration.typeName ?? "")
                if extended != nil { extensions[name, default: []].append((file, group)) }
                if let type = declaration.as(ClassDeclSyntax.self) { bodies.append((name, file, type)) }
                let nested = group.memberBlock.members.map(\.decl).filter {
                    $0.asProtocol((any WithModifiersSyntax).self)?.modifiers.has("private") == false
                }
                visit(nested, in: file, prefix: name + ".")
            }
        }
        for file in files {
            visit(file.tree.statements.compactMap { $0.item.as(DeclSyntax.self) }, in: file, prefix: "")
        }
        return bodies.map { name, file, declaration in
            DeclaredClass(
                name: name, declaration: declaration, parts: [(file, declaration)] + (extensions[name] ?? []),
                siblings: names[String(name.dropLast(declaration.name.text.count))] ?? [])
        }
    }
}

extension DeclSyntax {
    /// Nil unless it declares a type or an alias.
    var typeName: String? { self.is(FunctionDeclSyntax.self) ? nil : asProtocol((any NamedDeclSyntax).self)?.name.text }
}

extension DeclGroupSyntax {
    /// Without attributes and generic arguments.
    var inheritedNames: [String] {
        inheritanceClause?.inheritedTypes.compactMap { entry in
            let type = entry.type.as(AttributedTypeSyntax.self)?.baseType ?? entry.type
            return type.as(IdentifierTypeSyntax.self)?.name.text
        } ?? []
    }
}
