import SwiftSyntax

// Conditions, cases, statements and bodies.
extension Cutter {
    /// A condition that is not built does not hold. What it binds stays declared.
    func conditionCut(_ element: ConditionElementSyntax) -> Cut {
        let condition = element.condition
        let binding = condition.as(OptionalBindingConditionSyntax.self)
        let names = condition.boundNames
        guard !names.isEmpty else {
            return value(for: condition.as(ExprSyntax.self).map(Syntax.init) ?? Syntax(condition), as: "Swift.Bool")
        }
        let annotated = binding?.typeAnnotation.flatMap { hasFailure($0) ? nil : $0.type.flatText }
        let known = binding?.initializer.flatMap { knownType(of: $0.value) }
        let type = names.count == 1 ? annotated ?? known : nil
        let optional = type.map { $0.hasSuffix("?") ? $0 : "(\($0))?" } ?? UnbuiltCall.opaqueType + "?"
        let call = UnbuiltCall.to(replacing: condition, as: optional)
        let keyword = binding?.bindingSpecifier.text ?? "let"
        var cut = Cut(
            replacing: condition, with: names.map { "\(keyword) \($0.text) = \(call)" }.joined(separator: ", "), .value)
        if type == nil { cut.untypedVariables = names.map(\.start.utf8Offset) }
        return cut
    }

    /// Whether a condition's failing would end the app. Skipping the whole `guard` lets it go on.
    func guardsAgainstCrash(_ element: ConditionElementSyntax) -> Bool {
        guard let statement = element.parent?.parent?.as(GuardStmtSyntax.self) else { return false }
        // What its other conditions bind would be lost too.
        let others = statement.conditions.boundNames.count - element.boundNames.count
        return others == 0 && statement.body.statements.contains(where: \.isTrap)
    }

    func caseCuts(_ item: SwitchCaseItemSyntax) -> [Choice] {
        guard let branch = item.ancestors.lazy.compactMap({ $0.as(SwitchCaseSyntax.self) }).first,
            let whole = branch.ancestors.lazy.compactMap({ $0.as(SwitchExprSyntax.self) }).first
        else { return [] }
        let rest = defaultCut(whole).map { [$0] } ?? []
        let removal = [Cut(replacing: branch, with: "", .pattern)] + rest
        guard branch.label.boundNames.isEmpty else { return [removal] }
        let range = item.start.utf8Offset..<(item.whereClause?.end ?? item.pattern.end).utf8Offset
        let never = Edit(range: range, text: "_ where \(UnbuiltCall.value) as Swift.Bool")
        return [[Cut(range, .pattern, edits: [never])] + rest, removal]
    }

    /// Nil if the switch has a default.
    func defaultCut(_ whole: SwitchExprSyntax) -> Cut? {
        let branches = whole.cases.compactMap { $0.as(SwitchCaseSyntax.self) }
        if let plain = branches.first(where: { $0.label.is(SwitchDefaultLabelSyntax.self) }) {
            // `@unknown default` does not cover the cases that were cut.
            return plain.attribute.map { Cut(replacing: $0, with: "", .none) }
        }
        let ending = Self.returnStatement(replacing: whole, everyPath: true) ?? UnbuiltCall.value
        return Cut(inserting: "; default: \(ending) ", before: whole.rightBrace, .path)
    }

    func statementCuts(_ item: CodeBlockItemSyntax) -> [Cut] {
        let statement = item.item
        let names =
            statement.as(VariableDeclSyntax.self)?.bindings.flatMap(\.pattern.boundNames)
            ?? statement.as(GuardStmtSyntax.self)?.conditions.boundNames ?? []
        if !names.isEmpty {
            let call = UnbuiltCall.to(replacing: statement, as: UnbuiltCall.opaqueType)
            let text = "let " + names.map { "\($0.text) = \(call)" }.joined(separator: ", ")
            var cut = Cut(replacing: statement, with: text, .statement)
            cut.untypedVariables = names.map(\.start.utf8Offset)
            return [cut]
        }
        if let receiver = statement.as(ExprSyntax.self)?.delegatedInitializer {
            let plain = project.plainInitializerCall(on: receiver, around: item, in: file, standIns: standIns)
            return [plain.map { Cut(replacing: statement, with: "\(UnbuiltCall.value); \($0)", .statement) }]
                .compactMap(\.self) + [Cut(replacing: statement, with: UnbuiltCall.stop, .stop)]
        }
        if item.isTrap { return [Cut(replacing: statement, with: UnbuiltCall.stop, .stop)] }
        let type = item.mayBeResult ? item.enclosingResultType.flatMap(Self.opaqueResult) : nil
        let skip = UnbuiltCall.to(replacing: statement, as: type)
        let isLast = item.parent?.as(CodeBlockItemListSyntax.self)?.last?.id == item.id
        let ending = isLast ? Self.returnStatement(replacing: statement, everyPath: false) : nil
        var cut = Cut(replacing: statement, with: ending ?? skip, .statement)
        cut.lostNames = statement.is(DeclSyntax.self) ? statement.declaredNames : []
        return [cut]
    }

    /// Nil for the statements of a loop or a branch, which go with the statement around them.
    func bodyCut(_ items: CodeBlockItemListSyntax) -> Cut? {
        let owner = items.parent?.is(CodeBlockSyntax.self) == true ? items.parent?.parent : items.parent
        guard let owner, !items.isEmpty, owner.isFunction, !owner.is(ClosureExprSyntax.self) else { return nil }
        if let initializer = owner.as(InitializerDeclSyntax.self) {
            return initializer.optionalMark == nil
                ? Cut(replacing: items, with: UnbuiltCall.stop, .stop)
                : Cut(replacing: items, with: "\(UnbuiltCall.value); return nil", .body)
        }
        let type = items.enclosingResultType.flatMap(Self.opaqueResult)
        return Cut(replacing: items, with: UnbuiltCall.to(replacing: items, as: type), .body)
    }

    /// What stands for code that returned, so that the function still does. Nil if it did not.
    private static func returnStatement(replacing node: some SyntaxProtocol, everyPath: Bool) -> String? {
        let function = node.enclosingFunction
        let returns = Syntax(node).descendants.compactMap { $0.as(ReturnStmtSyntax.self) }.filter {
            $0.enclosingFunction?.id == function?.id
        }
        guard let first = returns.first, function?.is(InitializerDeclSyntax.self) != true else { return nil }
        // A switch in the middle of a block goes on to the next statement.
        let item = node.ancestors.lazy.compactMap { $0.as(CodeBlockItemSyntax.self) }.first
        if everyPath, item?.parent?.as(CodeBlockItemListSyntax.self)?.last?.id != item?.id { return nil }
        guard first.expression != nil else { return "\(UnbuiltCall.value); return" }
        let type = node.enclosingResultType.flatMap(opaqueResult)
        return "return " + (everyPath && type == nil ? UnbuiltCall.value : UnbuiltCall.to(replacing: node, as: type))
    }
}
