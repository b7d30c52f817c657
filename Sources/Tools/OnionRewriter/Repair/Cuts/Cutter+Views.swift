import SwiftSyntax

// In a chain of SwiftUI's modifiers, one that cannot be built costs only itself. A view becomes a labelled box.
extension Cutter {
    /// The view at the root of the failure's chain, if its type is unknown. No modifier on it could be built.
    func unknownViewCut() -> Cut? {
        let call = failure.token.ancestors.lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
        guard let root = call?.chain.first, let name = root.typeName, standIns[name] != nil, describesView(root) else {
            return nil
        }
        return viewCut(ExprSyntax(root))
    }

    func viewCut(_ expression: ExprSyntax) -> Cut? {
        guard let call = expression.as(FunctionCallExprSyntax.self), describesView(call) else { return nil }
        let arguments = UnbuiltCall.arguments(of: call)
        if let name = call.typeName {
            return Cut(
                replacing: call, with: "SwiftUI._UnbuiltView(\(([name.quoted] + arguments).joined(separator: ", ")))",
                .view)
        }
        guard let access = call.calledExpression.as(MemberAccessExprSyntax.self), access.base != nil,
            failure.token.start >= access.period.start
        else { return nil }
        let range = access.period.start.utf8Offset..<call.end.utf8Offset
        return Cut(range, .modifier, edits: [Edit(range: range, text: "._unbuilt(\(arguments.joined()))")])
    }

    /// Whether a call is a link of a chain that makes a view. If it is not, the cut fails, and a larger one follows.
    private func describesView(_ call: FunctionCallExprSyntax) -> Bool {
        guard project.hasSwiftUI else { return false }
        let chain = call.chain
        let names = chain.compactMap { $0.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.name }
        let hasModifier = names.contains {
            project.graph.runtime.members(named: $0).contains { $0.owner.name == "View" }
        }
        guard let last = chain.last,
            last.parent?.is(CodeBlockItemSyntax.self) == true || last.parent?.is(ReturnStmtSyntax.self) == true
                || hasModifier
        else { return false }
        let owner = ([Syntax(last)] + last.ancestors).first { $0.enclosingFunction?.is(ClosureExprSyntax.self) != true }
        let isInPreview = last.ancestors.contains {
            $0.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview"
        }
        let isInBuilder =
            isInPreview
            || owner?.enclosingResultType?.flatText.wholeMatch(of: /some (SwiftUI\.)?(View|Scene|ToolbarContent)/)
                != nil
        return hasModifier && (isInBuilder || chain[0].typeName != nil)
            || isInBuilder && (chain[0].typeName != nil || owner?.id == last.id)
    }
}

extension FunctionCallExprSyntax {
    /// The calls that it is made on, itself, and those that are made on it.
    fileprivate var chain: [FunctionCallExprSyntax] {
        let before = sequence(first: self) { $0.calledExpression.as(MemberAccessExprSyntax.self)?.base?.as(Self.self) }
        let after = sequence(first: self) { $0.parent?.as(MemberAccessExprSyntax.self)?.parent?.as(Self.self) }
        return before.reversed() + after.dropFirst()
    }

    /// The type that it makes a value of, going by the capital letter.
    fileprivate var typeName: String? {
        let callee = calledExpression.as(GenericSpecializationExprSyntax.self)?.expression ?? calledExpression
        return callee.as(DeclReferenceExprSyntax.self).map(\.baseName.name).flatMap { $0.isCapitalized ? $0 : nil }
    }
}
