import SwiftSyntax

/// Finds the classes and protocols of an expression's type by following declarations, as far as they are written out.
///
/// Optionals are looked through, and a metatype counts as its instance. What a variable is called never matters.
struct DeclaredTypes {
    /// Declarations can refer to each other in a circle.
    private static let deepest: Int = 24

    let graph: TypeGraph
    let file: SourceFile
    private var depth: Int = 0

    init(graph: TypeGraph, file: SourceFile) {
        self.graph = graph
        self.file = file
    }

    /// One type, or several for a composition. None if only the compiler can tell.
    func types(of expression: ExprSyntax) -> [TypeDeclaration] {
        guard depth < Self.deepest else { return [] }
        let next = deeper(in: file)
        switch expression.as(ExprSyntaxEnum.self) {
        case .optionalChainingExpr(let chain): return next.types(of: chain.expression)
        case .forceUnwrapExpr(let force): return next.types(of: force.expression)
        case .tryExpr(let attempt): return next.types(of: attempt.expression)
        case .awaitExpr(let wait): return next.types(of: wait.expression)
        case .genericSpecializationExpr(let generic): return next.types(of: generic.expression)
        case .tupleExpr(let tuple) where tuple.elements.count == 1:
            return tuple.elements.flatMap { next.types(of: $0.expression) }
        case .asExpr(let cast): return types(spelled: cast.type)
        case .sequenceExpr(let sequence):
            let parts = Array(sequence.elements)
            guard parts.count == 3 else { return [] }
            if parts[1].is(UnresolvedAsExprSyntax.self), let cast = parts[2].as(TypeExprSyntax.self) {
                return types(spelled: cast.type)
            }
            return parts[1].flatText == "??" ? next.types(of: parts[0]) : []
        case .declReferenceExpr(let reference): return types(ofName: reference.baseName)
        case .memberAccessExpr(let access):
            guard let base = access.base else { return [] }
            let name = access.declName.baseName.name
            if name == "self" || name == "init" { return next.types(of: base) }
            return property(name, of: next.types(of: base)).map(types(of:)) ?? types(named: access.flatText, at: access)
        case .functionCallExpr(let call): return types(ofResultOf: call)
        default: return []
        }
    }

    /// The types in which a member is looked up: those of its base, or `self`'s if it has none.
    func receiverTypes(of reference: DeclReferenceExprSyntax) -> [TypeDeclaration] {
        guard let access = reference.memberAccess else {
            return reference.baseName.localDeclaration == nil ? selfTypes(at: reference) : []
        }
        return access.base.map(deeper(in: file).types) ?? []
    }

    /// The members of this name: those of classes first, nearest first, and then what protocols require.
    func members(_ name: String, of types: [TypeDeclaration]) -> [Member] {
        let own = types.sorted { $0.kind != .protocol && $1.kind == .protocol }.flatMap {
            graph.members(of: $0) + ($0.kind == .protocol ? [] : graph.inheritedMembers(of: $0))
        }
        let adopted = types.flatMap(graph.hierarchy).flatMap(graph.protocols).flatMap(graph.members)
        return (own + adopted).filter { $0.name == name }
    }

    /// Whether a name, such as `Cell` or `List.Cell`, is a type's and not a variable's.
    func namesType(_ expression: ExprSyntax) -> Bool {
        if let generic = expression.as(GenericSpecializationExprSyntax.self) { return namesType(generic.expression) }
        let access = expression.as(MemberAccessExprSyntax.self)
        guard let reference = access?.declName ?? expression.as(DeclReferenceExprSyntax.self),
            access == nil || access?.base.map(namesType) == true
        else { return false }
        let name = reference.baseName
        guard property(name.name, of: receiverTypes(of: reference)) == nil,
            access != nil || name.localDeclaration == nil && globalVariable(name.name) == nil
        else { return false }
        // What no source declares is Foundation's, or a missing module's, and is spelled by Swift's convention.
        return !types(named: expression.flatText, at: expression).isEmpty || name.name.isCapitalized
    }

    // MARK: Names

    private func types(ofName name: TokenSyntax) -> [TypeDeclaration] {
        if ["self", "Self"].contains(name.text) { return selfTypes(at: name) }
        if let local = name.localDeclaration { return deeper(in: file).types(ofVariable: local) }
        if let property = property(name.name, of: selfTypes(at: name)) { return types(of: property) }
        if let (file, global) = globalVariable(name.name) { return deeper(in: file).types(ofVariable: global) }
        return types(named: name.name, at: name)
    }

    private func types(ofVariable name: TokenSyntax) -> [TypeDeclaration] {
        guard depth < Self.deepest else { return [] }
        let declaration = name.parent?.is(IdentifierPatternSyntax.self) == true ? name.parent?.parent : name.parent
        switch declaration?.as(SyntaxEnum.self) {
        case .functionParameter(let parameter): return parameter.ellipsis == nil ? types(spelled: parameter.type) : []
        case .closureParameter(let parameter): return parameter.type.map(types(spelled:)) ?? []
        case .closureCapture(let capture): return capture.initializer.map { types(of: $0.value) } ?? []
        case .patternBinding(let binding):
            return binding.typeAnnotation.map { types(spelled: $0.type) }
                ?? binding.initializer.map { types(of: $0.value) } ?? []
        case .optionalBindingCondition(let binding):
            return binding.typeAnnotation.map { types(spelled: $0.type) }
                ?? binding.initializer.map { types(of: $0.value) } ?? types(ofName: name)
        default: return []
        }
    }

    private func types(of member: Member) -> [TypeDeclaration] {
        let there = deeper(in: member.file)
        return member.type.map(there.types(spelled:)) ?? there.types(ofVariable: member.nameToken)
    }

    private func types(ofResultOf call: FunctionCallExprSyntax) -> [TypeDeclaration] {
        let callee = call.calledExpression
        let access = callee.as(MemberAccessExprSyntax.self)
        if access?.declName.baseName.text == "init" || namesType(callee) { return deeper(in: file).types(of: callee) }
        guard let reference = access?.declName ?? callee.as(DeclReferenceExprSyntax.self) else { return [] }
        let labels = call.arguments.map { $0.label?.name ?? "_" }
        let methods = members(reference.baseName.name, of: receiverTypes(of: reference)).filter {
            $0.isMethod && $0.labels.starts(with: labels)
        }
        guard let method = methods.first, methods.allSatisfy({ $0.resultText == method.resultText }) else { return [] }
        return types(of: method)
    }

    private func property(_ name: String, of types: [TypeDeclaration]) -> Member? {
        members(name, of: types).first { !$0.isMethod }
    }

    private func globalVariable(_ name: String) -> (SourceFile, TokenSyntax)? {
        ([file] + graph.files).lazy.compactMap { file in file.text.globalVariables[name].map { (file, $0) } }.first
    }

    // MARK: Types

    private func types(spelled type: TypeSyntax) -> [TypeDeclaration] {
        switch type.as(TypeSyntaxEnum.self) {
        case .optionalType(let type): types(spelled: type.wrappedType)
        case .implicitlyUnwrappedOptionalType(let type): types(spelled: type.wrappedType)
        case .someOrAnyType(let type): types(spelled: type.constraint)
        case .attributedType(let type): types(spelled: type.baseType)
        case .metatypeType(let type): types(spelled: type.baseType)
        case .tupleType(let type) where type.elements.count == 1: type.elements.flatMap { types(spelled: $0.type) }
        case .compositionType(let type): type.elements.flatMap { types(spelled: $0.type) }
        case .identifierType(let type): types(named: type.name.name, at: type)
        case .memberType(let type): types(named: type.flatText, at: type)
        default: []
        }
    }

    /// A generic parameter stands for its constraint.
    private func types(named name: String, at node: some SyntaxProtocol) -> [TypeDeclaration] {
        let parameter = node.ancestors.lazy.compactMap {
            $0.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause?.parameters.first {
                $0.name.name == name
            }
        }.first
        guard let parameter else { return graph.resolve(name, in: scope(around: node), file: file) }
        return depth < Self.deepest ? parameter.inheritedType.map(deeper(in: file).types(spelled:)) ?? [] : []
    }

    private func selfTypes(at node: some SyntaxProtocol) -> [TypeDeclaration] {
        scope(around: node).flatMap(graph.declaredType).map { [$0] } ?? []
    }

    private func scope(around node: some SyntaxProtocol) -> TypeDeclaration? {
        graph.declarations.last { $0.file === file && $0.kind != .alias && $0.contains(node) }
    }

    private func deeper(in file: SourceFile) -> DeclaredTypes {
        var next = DeclaredTypes(graph: graph, file: file)
        next.depth = depth + 1
        return next
    }
}
