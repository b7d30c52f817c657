import SwiftSyntax

/// Chooses the smallest cut that takes a failure out: an expression, then a statement, a body, a member, a type.
///
/// If a cut does not compile, the error is in it, and the next larger one is chosen in the next round.
struct Cutter {
    /// Cuts that are made together.
    typealias Choice = [Cut]

    let failure: Failure
    /// Those of earlier rounds.
    let existing: FileCuts
    /// The offsets of all the failures in the file in this round.
    let others: [Int]
    let project: ProjectIndex
    let standIns: StandIns
    var guessesTypes: Bool = true

    var file: SourceFile { failure.file }

    /// Nil if even the whole declaration is gone already.
    func choose() -> Choice? {
        func isNew(_ choice: Choice) -> Bool { choice.first.map(existing.isNew) == true }
        if let remedy = remedies().first(where: isNew) { return remedy }
        for node in failure.token.ancestors {
            if let choice = choices(for: node).first(where: isNew) { return choice }
        }
        return nil
    }

    /// Whether any code in a node fails, or has been cut.
    func hasFailure(_ node: some SyntaxProtocol) -> Bool {
        others.contains(where: node.offsets.contains) || existing.cuts.contains { $0.range.overlaps(node.offsets) }
    }

    private func choices(for node: Syntax) -> [Choice] {
        let view = node.as(ExprSyntax.self).flatMap(viewCut)
        if let preview = previewCut(node) {
            return (view?.effect == .modifier ? [view, preview] : [preview]).compactMap { $0.map { [$0] } }
        }
        if let expression = node.as(ExprSyntax.self) {
            // A guess at the type comes first. If it is wrong, the place may still tell the right one.
            var unguessing = self
            unguessing.guessesTypes = false
            return [view, expressionCut(expression), unguessing.expressionCut(expression)].compactMap {
                $0.map { [$0] }
            }
        }
        switch node.as(SyntaxEnum.self) {
        case .conditionElement(let condition): return guardsAgainstCrash(condition) ? [] : [[conditionCut(condition)]]
        case .switchCaseItem(let item): return caseCuts(item)
        case .codeBlockItem(let item) where item.isInBody: return statementCuts(item).map { [$0] }
        case .codeBlockItemList(let items): return (bodyCut(items) ?? fileCut(items)).map { [[$0]] } ?? []
        default: return declarationCuts(node).map { [$0] }
        }
    }

    /// A preview whose result is not built would only show a placeholder.
    private func previewCut(_ node: Syntax) -> Cut? {
        func isPreview(_ node: Syntax) -> Bool {
            node.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview"
        }
        guard let macro = ([node] + node.ancestors).first(where: isPreview) else { return nil }
        let body = macro.asProtocol((any FreestandingMacroExpansionSyntax).self)?.trailingClosure
        let isAlone = body?.statements.count == 1 && body?.statements.first?.item.id == node.id
        let isResult = node.is(ExprSyntax.self) && body?.statements.last?.end == node.end
        guard macro.id == node.id || isAlone || isResult
        else { return nil }
        return Cut(replacing: macro, with: "", .preview)
    }

    /// The last resort, for a file whose braces do not match.
    private func fileCut(_ items: CodeBlockItemListSyntax) -> Cut? {
        guard let whole = items.parent?.as(SourceFileSyntax.self) else { return nil }
        var cut = Cut(replacing: whole, with: "", .member)
        cut.lostNames = whole.declaredNames
        return cut
    }
}
