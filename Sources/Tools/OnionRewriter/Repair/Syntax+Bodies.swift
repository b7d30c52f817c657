import SwiftSyntax

// Where a node stands in its function.

extension SyntaxProtocol {
    /// Whether it has a body that `return` leaves.
    var isFunction: Bool {
        [.functionDecl, .initializerDecl, .deinitializerDecl, .accessorDecl, .accessorBlock, .closureExpr].contains(
            kind)
    }

    var enclosingFunction: Syntax? { ancestors.first(where: \.isFunction) }

    /// The written type of what the function, getter or closure around the node returns.
    var enclosingResultType: TypeSyntax? {
        guard let function = enclosingFunction else { return nil }
        if let closure = function.as(ClosureExprSyntax.self) { return closure.signature?.returnClause?.type }
        if let method = function.as(FunctionDeclSyntax.self) { return method.signature.returnClause?.type }
        guard
            function.is(AccessorBlockSyntax.self)
                || function.as(AccessorDeclSyntax.self)?.accessorSpecifier.text == "get"
        else { return nil }
        let owner = ([function] + function.ancestors).first { $0.is(AccessorBlockSyntax.self) }?.parent
        return owner?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
            ?? owner?.as(SubscriptDeclSyntax.self)?.returnClause.type
    }

    /// The names that a declaration declares, with those of its members.
    var declaredNames: [String] {
        Syntax(self).descendants.filter { $0.id == id || !$0.isInBody }.flatMap(\.ownNames)
    }

    /// The names that this very node declares.
    var ownNames: [String] {
        if let variable = self.as(VariableDeclSyntax.self) {
            return variable.bindings.flatMap(\.pattern.boundNames).map(\.name)
        }
        if let element = self.as(EnumCaseElementSyntax.self) { return [element.name.name] }
        return asProtocol((any NamedDeclSyntax).self).map { [$0.name.name] } ?? []
    }
}

extension CodeBlockItemSyntax {
    /// Whether it may be returned, or assigned, without the word `return`.
    var mayBeResult: Bool {
        guard let list = parent?.as(CodeBlockItemListSyntax.self), list.count == 1 else { return false }
        for node in list.ancestors {
            if node.isFunction { return node.is(ClosureExprSyntax.self) || enclosingResultType != nil }
            if node.is(IfExprSyntax.self) || node.is(SwitchExprSyntax.self) {
                if node.parent?.is(IfExprSyntax.self) == true { continue }
                guard let statement = node.parent?.as(ExpressionStmtSyntax.self) else { return true }
                return statement.parent?.as(CodeBlockItemSyntax.self)?.mayBeResult == true
            }
            if node.is(StmtSyntax.self) { return false }
        }
        return false
    }
}

extension ExprSyntax {
    /// `self` or `super`, if this is a call of its initializer.
    var delegatedInitializer: String? {
        let call = (self.as(TryExprSyntax.self)?.expression ?? self).as(FunctionCallExprSyntax.self)
        guard let access = call?.calledExpression.as(MemberAccessExprSyntax.self),
            access.declName.baseName.text == "init"
        else { return nil }
        return ["self", "super"].first { $0 == access.base?.flatText }
    }
}

extension SyntaxProtocol {
    /// Whether it is the operand of an operator, or part of a string, that may put it in a closure which cannot throw.
    var isInAutoclosure: Bool {
        ancestors.prefix { !$0.is(CodeBlockItemSyntax.self) }.contains { node in
            node.is(ExpressionSegmentSyntax.self)
                || ["??", "&&", "||"].contains(node.as(InfixOperatorExprSyntax.self)?.operator.flatText)
        }
    }
}

extension TryExprSyntax {
    /// Whether a `catch` around it assigns the same variable, or returns a value in its place.
    var hasFallback: Bool {
        let blocks = ancestors.prefix { !$0.isFunction }.compactMap { $0.as(DoStmtSyntax.self) }
        guard let handlers = blocks.first(where: { $0.body.offsets.contains(start.utf8Offset) })?.catchClauses else {
            return false
        }
        let target = parent?.as(InfixOperatorExprSyntax.self).flatMap {
            $0.operator.is(AssignmentExprSyntax.self) ? $0.leftOperand.flatText : nil
        }
        return handlers.flatMap(\.body.statements).contains { statement in
            parent?.is(ReturnStmtSyntax.self) == true
                ? statement.item.is(ReturnStmtSyntax.self)
                : target != nil && statement.item.as(InfixOperatorExprSyntax.self)?.leftOperand.flatText == target
        }
    }
}

extension CodeBlockItemSyntax {
    /// Whether it ends the app.
    var isTrap: Bool {
        ["fatalError", "preconditionFailure"].contains(item.as(FunctionCallExprSyntax.self)?.calledExpression.flatText)
    }
}
