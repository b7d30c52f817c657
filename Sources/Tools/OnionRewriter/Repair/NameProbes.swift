import OnionRewriteOrders
import SwiftSyntax

/// Asks the compiler which of the capitalised names in function bodies exist, without its checking those bodies.
///
/// Each name becomes the default argument of a made-up method in the same type, where it is looked up in the same way.
/// So the stand-ins are declared, and the uses of missing types are cut, before the first slow round.
struct NameProbes {
    /// What the compiler is told that their file is called. A probe's line is its number.
    static let path: String = "--probes"
    private static let ignored: Set<String> = ["Self", "Any", "AnyObject", "Darwin", "ObjectiveC"]

    private var probes: [(file: SourceFile, group: (any DeclGroupSyntax)?, name: String, uses: [TokenSyntax])] = []

    init(files: [SourceFile]) {
        for file in files {
            var numbers: [[AnyHashable]: Int] = [:]
            let local = Set(file.all(GenericParameterSyntax.self).map(\.name.name))
                .union(
                    file.nodes.filter { $0.is(DeclSyntax.self) }.flatMap {
                        $0.ownNames.contains(where: \.isCapitalized) && $0.isInBody ? $0.ownNames : []
                    })
            for token in file.text.folded.tokens(viewMode: .sourceAccurate) where Self.isAskedAbout(token) {
                guard !local.contains(token.name), token.localDeclaration == nil else { continue }
                let group = token.enclosingMember?.enclosingGroup
                let number = numbers[[group?.id, token.name]] ?? probes.count
                numbers[[group?.id, token.name]] = number
                if number == probes.count { probes.append((file, group, token.name, [])) }
                probes[number].uses.append(token)
            }
        }
    }

    /// - Parameter files: The same files, in the same order. Their types must not have been cut out.
    func add(to files: [SourceFile]) {
        for (number, probe) in probes.enumerated() {
            let text = """
                #sourceLocation(file: \(Self.path.quoted), line: \(number + 1))
                private func _onionProbe\(number)(_: Any = `\(probe.name)`.self) {}
                """
            let file = files[probe.file.number]
            guard let group = probe.group else {
                file.append(text)
                continue
            }
            let index = probe.file.all(MemberBlockSyntax.self).firstIndex { $0.start == group.memberBlock.start }
            if let index { file.insert(lines: text, at: file.all(MemberBlockSyntax.self)[index].rightBrace.start) }
        }
    }

    /// The errors that the compiler would give for the uses of a probe's name.
    func failures(for error: CompileError) -> [Failure] {
        guard probes.indices.contains(error.line - 1), case let probe = probes[error.line - 1],
            Diagnosis(error.message) == .unknownName(probe.name)
        else { return [] }
        return probe.uses.map { Self.failure(at: $0, in: probe.file) }
    }

    /// Failures for the names that a dependency has stand-ins for. These are found, but are no less missing here.
    func uses(of names: Set<String>, project: ProjectIndex) -> [Failure] {
        let missing = names.subtracting(project.ownNames)
        return project.files.filter { !$0.text.words.isDisjoint(with: missing) }.flatMap { file in
            file.text.folded.tokens(viewMode: .sourceAccurate).filter { token in
                missing.contains(token.text) && (token.isBareReference || Self.isType(token)) && token.isSurelyCompiled
            }.map { Self.failure(at: $0, in: file) }
        }
    }

    private static func failure(at use: TokenSyntax, in file: SourceFile) -> Failure {
        Failure("cannot find \(isType(use) ? "type " : "")'\(use.name)' in scope", at: use, in: file)
    }

    private static func isType(_ token: TokenSyntax) -> Bool {
        token.parent?.is(IdentifierTypeSyntax.self) == true && token.parent?.parent?.is(AttributeSyntax.self) != true
    }

    private static func isAskedAbout(_ token: TokenSyntax) -> Bool {
        guard case .identifier(let name) = token.tokenKind, name.isCapitalized, !ignored.contains(name) else {
            return false
        }
        // The rewrite turns what `#selector` and `#keyPath` name into text.
        // An error in one declaration can hide those of others, so the names in members' signatures are asked about too.
        let member = token.enclosingMember?.children(viewMode: .sourceAccurate).first
        let isInMember = member?.is(VariableDeclSyntax.self) == true || member?.is(FunctionDeclSyntax.self) == true
        return (isType(token) || token.isBareReference) && token.isSurelyCompiled
            && (token.isInBody || isInMember && member?.enclosingGroup?.is(ProtocolDeclSyntax.self) != true)
            && !token.ancestors.contains { node in
                node.is(AttributeSyntax.self)
                    || node.as(IfConfigClauseSyntax.self)?.condition?.offsets.contains(token.start.utf8Offset) == true
                    || ["selector", "keyPath"].contains(node.as(MacroExpansionExprSyntax.self)?.macroName.text)
            }
    }
}
