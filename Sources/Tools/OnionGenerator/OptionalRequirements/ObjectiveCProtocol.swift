import SwiftSyntax

/// A protocol of the runtime, with those of its requirements that have a selector.
struct ObjectiveCProtocol {
    struct Requirement {
        let declaration: DeclSyntax
        let comment: SelectorComment

        var method: FunctionDeclSyntax? { declaration.as(FunctionDeclSyntax.self) }
        var property: PatternBindingSyntax? { declaration.as(VariableDeclSyntax.self)?.bindings.first }

        var attributes: String {
            declaration.asProtocol((any WithAttributesSyntax).self)?.attributes.text(of: "available") ?? ""
        }

        /// Whether a class's member is its implementation.
        func isMet(by member: DeclSyntax) -> Bool {
            guard let method else {
                return member.as(VariableDeclSyntax.self)?.bindings.first?.pattern.flatText
                    == property?.pattern.flatText
            }
            guard let other = member.as(FunctionDeclSyntax.self), other.name.text == method.name.text else {
                return false
            }
            return Self.key(of: other.signature) == Self.key(of: method.signature)
        }

        private static func key(of signature: FunctionSignatureSyntax) -> [String] {
            signature.parameters.flatMap { [$0.firstName.text, $0.type.flatText] }
        }
    }

    let name: String
    let file: SourceCopy
    let inherited: [String]
    let requirements: [Requirement]

    static func all(in files: [SourceCopy]) -> [ObjectiveCProtocol] {
        files.flatMap { file in
            file.tree.statements.compactMap { $0.item.as(ProtocolDeclSyntax.self) }.map { declaration in
                let requirements = declaration.memberBlock.members.compactMap { member in
                    SelectorComment(above: member.decl).map { Requirement(declaration: member.decl, comment: $0) }
                }
                return ObjectiveCProtocol(
                    name: declaration.name.text, file: file, inherited: declaration.inheritedNames,
                    requirements: requirements)
            }
        }
    }
}

extension FunctionDeclSyntax {
    /// The name of the method that gives an optional one's default. The rewriter knows it too.
    var defaultName: String { "_default" + name.text.prefix(1).uppercased() + name.text.dropFirst() }
}
