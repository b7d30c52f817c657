import SwiftSyntax

// Errors that are reported at one place and are fixed at another, or by adding code.
extension Cutter {
    /// What to try before cutting out the code around the error.
    func remedies() -> [Choice] {
        let token = failure.token
        if let purpose = failure.purpose { return generatedCodeCut(purpose).map { [[$0]] } ?? [] }
        if let view = unknownViewCut(), existing.isNew(view) { return [[view]] }
        let cuts: [Cut?]
        switch failure.diagnosis {
        case .overridesNothing: return overrideCuts()
        case .needsOverride:
            let keyword = member?.tokens(viewMode: .sourceAccurate).first { ["func", "var", "init"].contains($0.text) }
            let wasRemoved = member?.asProtocol((any WithModifiersSyntax).self)?.modifiers.has("override") == true
            cuts = wasRemoved ? [] : [keyword.map { Cut(inserting: "override ", before: $0, .none) }]
        case .needsInitializer(let label):
            let head = label == "coder" ? "init?(coder: Foundation.NSCoder)" : "init(from: any Swift.Decoder) throws"
            let brace = token.enclosingGroup?.memberBlock.rightBrace
            cuts = [
                brace.map { Cut(inserting: "; public required \(head) { \(UnbuiltCall.stop) } ", before: $0, .stop) }
            ]
        case .wrongModule:
            let type = token.parent?.as(MemberTypeSyntax.self)
            cuts = [
                type.map { Cut(replacing: $0, with: $0.name.text + ($0.genericArgumentClause?.flatText ?? ""), .none) }
            ]
        case .missingReturn: cuts = [endingCut("return \(UnbuiltCall.value)", ofFunction: true)]
        case .guardFallsThrough:
            cuts = ["return \(UnbuiltCall.value)", UnbuiltCall.stop].map { endingCut($0, ofFunction: false) }
        case .notExhaustive: cuts = [token.parent?.as(SwitchExprSyntax.self).flatMap(defaultCut)]
        case .uninitialized(let name) where !name.hasPrefix("self"): cuts = [lazyVariableCut(name)]
        case .uninitialized, .incompleteInitializer:
            let initializer = token.ancestors.lazy.compactMap { $0.as(InitializerDeclSyntax.self) }.first
            cuts = [initializer?.body.flatMap { bodyCut($0.statements) }]
        case .isolatedConformance:
            // Xcode's settings let such a conformance stand. It is then checked at run time, as in Swift 5.
            let entries = conformanceCuts().compactMap { $0.flatMap { file.text.token(at: $0.range.lowerBound) } }
            let own = token.parent?.parent?.is(InheritedTypeSyntax.self) == true ? [token] : []
            cuts = (own + entries).map { Cut(inserting: "@preconcurrency ", before: $0, .none) } + conformanceCuts()
        case .doesNotConform(_, let name): cuts = [witnessCut(for: name)] + conformanceCuts() + [builderCut()]
        default: cuts = conformanceCuts() + [builderCut()]
        }
        return cuts.compactMap { $0.map { [$0] } }
    }

    private var member: DeclSyntax? { failure.token.ancestors.lazy.compactMap { $0.as(DeclSyntax.self) }.first }

    private func generatedCodeCut(_ purpose: Edit.Purpose) -> Cut? {
        let owner = failure.token.ancestors.first { $0.is(MemberBlockItemSyntax.self) || $0.is(ClassDeclSyntax.self) }
        guard let first = owner?.firstToken(viewMode: .sourceAccurate) else { return nil }
        return purpose == .exposure
            ? Cut(inserting: "@nonobjc ", before: first, .exposure)
            : Cut(inserting: "@\(ClassRule.unmakeable) ", before: first, .none)
    }

    /// The member stays, for the app's own calls of it, unless it only observes a property that is not there.
    private func overrideCuts() -> [Choice] {
        guard let member, let keyword = member.asProtocol((any WithModifiersSyntax).self)?.modifiers.named("override")
        else { return [] }
        let words = Set(member.tokens(viewMode: .sourceAccurate).map(\.text))
        let isObserver = member.is(VariableDeclSyntax.self) && !words.isDisjoint(with: ["willSet", "didSet"])
        return isObserver ? [] : [[Cut(replacing: keyword, with: "", .override)]]
    }

    private func endingCut(_ statement: String, ofFunction: Bool) -> Cut? {
        let token = failure.token
        let owner = ofFunction ? token.enclosingFunction : token.ancestors.first { $0.is(GuardStmtSyntax.self) }
        return owner?.lastToken(viewMode: .sourceAccurate).map { Cut(inserting: "; \(statement) ", before: $0, .path) }
    }

    /// A variable whose first assignment is gone gets its empty value only if it is read.
    private func lazyVariableCut(_ name: String) -> Cut? {
        let uses = failure.token.ancestors.compactMap { $0.references(to: name).first?.localDeclaration }
        guard let binding = uses.first?.parent?.parent?.as(PatternBindingSyntax.self), binding.initializer == nil,
            let variable = binding.parent?.parent?.as(VariableDeclSyntax.self), variable.bindings.count == 1
        else { return nil }
        return Cut(replacing: variable, with: "lazy var \(binding.flatText) = \(UnbuiltCall.value)", .value)
    }

    /// An error in a type's head is most likely about something that it inherits or adopts.
    private func conformanceCuts() -> [Cut?] {
        guard let group = failure.token.enclosingGroup, failure.token.start < group.memberBlock.start,
            !failure.token.ancestors.contains(where: { $0.is(AttributeSyntax.self) || $0.is(InheritedTypeSyntax.self) })
        else { return [] }
        let entries = group.inheritanceClause?.inheritedTypes.map(\.type) ?? []
        let named = Diagnosis.quotedWords(in: failure.message).flatMap(\.identifiers)
        let blamed = entries.filter { entry in
            named.contains { project.adopting(entry.flatText, implies: $0, in: file) }
        }
        let isAboutConformance = failure.message.contains("conform")
        let suspects = blamed.isEmpty && isAboutConformance ? entries.reversed() : blamed
        return suspects.flatMap(inheritanceCuts)
    }

    /// Keeps a conformance to one of the project's protocols, with a default for each requirement that may be unmet.
    private func witnessCut(for name: String) -> Cut? {
        guard let group = failure.token.enclosingGroup, failure.token.start < group.memberBlock.start,
            group.enclosingGroup == nil, !group.isInBody, let scope = project.scope(around: failure.token, in: file),
            let adopted = project.graph.resolve(name, in: scope, file: file).first, adopted.kind == .protocol,
            !adopted.isOfRuntime, let first = group.firstToken(viewMode: .sourceAccurate)
        else { return nil }
        let declared = project.parts(of: scope).flatMap(\.members)
        let extended = project.graph.parts(of: adopted).filter { $0.kind == .extension }.flatMap(\.members)
        let access = adopted.isExported ? "public " : adopted.access?.hasSuffix("private") == true ? "fileprivate " : ""
        let witnesses = adopted.members.filter { requirement in
            !requirement.isOptional && !extended.contains(where: requirement.hasSignature)
                && !declared.contains { $0.hasSignature(of: requirement) && !$0.isOverride }
        }.map { requirement in
            let setter = requirement.isSettable ? " set { \(UnbuiltCall.value) }" : ""
            let head = requirement.function.map {
                "\($0.funcKeyword.text) \($0.name.text)\($0.genericParameterClause?.flatText ?? "")\($0.signature.flatText)"
            }
            let body = head == nil ? "{ get { \(UnbuiltCall.value) }\(setter) }" : "{ \(UnbuiltCall.value) }"
            return "\(access)\(requirement.isStatic ? "static " : "")\(head ?? requirement.head) \(body)"
        }
        let isClass =
            project.graph.declaredType(of: scope).map { $0.kind == .class } ?? AppleNames.isType(scope.name)
            || standIns[scope.name] != nil
        let text =
            "extension \(name) where Self\(isClass ? ":" : " ==") \(scope.name) { \(witnesses.joined(separator: "; ")) }; "
        return witnesses.isEmpty ? nil : Cut(inserting: text, before: first, .requirements)
    }

    /// The statements of a body that a missing module's builder would have joined mean nothing one by one.
    private func builderCut() -> Cut? {
        let bodies = failure.token.ancestors.compactMap { $0.as(CodeBlockItemListSyntax.self) }
        let body = bodies.last { items in
            guard let type = items.enclosingResultType, Self.opaqueResult(type) != nil else { return false }
            return type.flatText.identifiers.contains { standIns[$0] != nil }
        }
        return body.flatMap(bodyCut)
    }
}
