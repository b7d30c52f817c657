import SwiftSyntax

// Which declaration a name refers to, as far as the syntax of one body tells.

extension SyntaxProtocol {
    /// The member or top-level declaration that the node is in. Local declarations do not count.
    var enclosingMember: Syntax? {
        let items = ancestors.filter { $0.is(MemberBlockItemSyntax.self) || $0.is(CodeBlockItemSyntax.self) }
        return items.first { !$0.isInBody && $0.children(viewMode: .sourceAccurate).first?.kind != .ifConfigDecl }
            ?? items.last
    }

    var isInBody: Bool {
        ancestors.contains {
            $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self) || $0.is(AccessorBlockSyntax.self)
        }
    }

    /// The names that a pattern or a condition binds, outside any closure in it.
    var boundNames: [TokenSyntax] {
        Syntax(self).descendants.compactMap { $0.as(IdentifierPatternSyntax.self) }.filter { pattern in
            pattern.id == id
                || !pattern.ancestors.prefix { $0.id != id }.contains {
                    $0.is(InitializerClauseSyntax.self) || $0.is(AccessorBlockSyntax.self)
                        || $0.is(ClosureExprSyntax.self)
                }
        }.map(\.identifier)
    }

    /// The bare uses of a name within the node, with those in `if let name` and `[name]`.
    func references(to name: String) -> [TokenSyntax] {
        tokens(viewMode: .sourceAccurate).filter { $0.name == name && $0.isBareReference }
    }
}

extension TokenSyntax {
    var isBareReference: Bool {
        if let reference = parent?.as(DeclReferenceExprSyntax.self) {
            return reference.parent?.as(MemberAccessExprSyntax.self)?.declName.id != reference.id
                && reference.parent?.is(KeyPathPropertyComponentSyntax.self) != true
        }
        if let capture = parent?.as(ClosureCaptureSyntax.self) { return capture.initializer == nil }
        return parent?.is(IdentifierPatternSyntax.self) == true
            && parent?.parent?.as(OptionalBindingConditionSyntax.self).map { $0.initializer == nil } == true
    }

    /// The local variable or parameter that this bare name refers to. Nil if it is none.
    var localDeclaration: TokenSyntax? {
        var inner = Syntax(self)
        for outer in ancestors {
            if let found = Self.names(declaredBy: outer, for: inner).last(where: { $0.name == name }) { return found }
            inner = outer
        }
        return nil
    }

    /// The names that a node declares and that its child `inner` can see.
    private static func names(declaredBy outer: Syntax, for inner: Syntax) -> [TokenSyntax] {
        let isBody = inner.is(CodeBlockSyntax.self) || inner.is(CodeBlockItemListSyntax.self)
        switch outer.as(SyntaxEnum.self) {
        case .codeBlockItemList(let items) where items.parent?.is(SourceFileSyntax.self) != true:
            return items.prefix { $0.id != inner.id }.flatMap { item in
                item.item.as(VariableDeclSyntax.self)?.bindings.flatMap(\.pattern.boundNames)
                    ?? item.item.as(GuardStmtSyntax.self)?.conditions.boundNames ?? []
            }
        case .conditionElementList(let conditions): return conditions.prefix { $0.id != inner.id }.flatMap(\.boundNames)
        case .ifExpr(let branch) where inner.id == branch.body.id: return branch.conditions.boundNames
        case .whileStmt(let loop) where isBody: return loop.conditions.boundNames
        case .forStmt(let loop) where inner.id != loop.sequence.id: return loop.pattern.boundNames
        case .catchClause(let clause) where isBody: return clause.catchItems.boundNames
        case .switchCase(let branch) where isBody: return branch.label.boundNames
        case .closureExpr(let closure) where isBody: return closure.signature.map(names) ?? []
        case .functionDecl(let function) where isBody: return names(in: function.signature.parameterClause)
        case .initializerDecl(let function) where isBody: return names(in: function.signature.parameterClause)
        case .subscriptDecl(let function): return names(in: function.parameterClause)
        default: return []
        }
    }

    private static func names(in clause: FunctionParameterClauseSyntax) -> [TokenSyntax] {
        clause.parameters.map { $0.secondName ?? $0.firstName }
    }

    private static func names(in signature: ClosureSignatureSyntax) -> [TokenSyntax] {
        Syntax(signature).descendants.compactMap { node in
            node.as(ClosureShorthandParameterSyntax.self)?.name
                ?? node.as(ClosureParameterSyntax.self).map { $0.secondName ?? $0.firstName }
                ?? node.as(ClosureCaptureSyntax.self).flatMap { $0.initializer == nil ? nil : $0.name }
        }
    }
}
