import SwiftSyntax

/// Lets the runtime's initializers be called through a type, as in `T(frame:)` and `type.init(frame:)`.
///
/// A file with such a call imports the initializers that make it compile. A call on a variable is also made to use the
/// class that the variable holds, not the one that it is declared as.
struct InitializerRule: Rule {
    let module: ModuleRewrite

    func apply() {
        let placeholders = placeholderNames()
        for file in module.files {
            for call in file.all(FunctionCallExprSyntax.self) {
                let access = call.calledExpression.as(MemberAccessExprSyntax.self)
                let isExplicit = access?.declName.baseName.text == "init"
                let type = isExplicit ? access?.base : call.calledExpression
                let isPlaceholder =
                    type?.lastToken(viewMode: .sourceAccurate).map { placeholders.contains($0.name) }
                    ?? isInGenericContext(call)
                guard isExplicit || isPlaceholder, fitsRuntime(call), type?.is(SuperExprSyntax.self) != true else {
                    continue
                }
                let isOnSelf = type?.flatText == "self"
                let isOnValue = isExplicit && !isOnSelf && type.map { isValue($0, in: file) } == true
                if isOnValue, let type { useActualClass(of: type, in: call, file: file) }
                let isDelegation = isOnSelf && call.enclosingFunction?.is(InitializerDeclSyntax.self) == true
                if isPlaceholder || isOnValue || isOnSelf && !isDelegation { importInitializers(for: call, in: file) }
            }
        }
    }

    /// The names that may stand for a class which is chosen at run time.
    private func placeholderNames() -> Set<String> {
        var seen: Set<ObjectIdentifier> = []
        let files = (module.files + module.graph.declarations.map(\.file)).filter {
            seen.insert(ObjectIdentifier($0)).inserted
        }
        let names = files.flatMap {
            $0.all(GenericParameterSyntax.self).map(\.name.name)
                + $0.all(AssociatedTypeDeclSyntax.self).map(\.name.name)
        }
        return module.graph.aliasNames.union(names + ["Self", "Element", "Wrapped", "Value"])
    }

    /// Whether a bare `.init(…)` may be of such a class.
    private func isInGenericContext(_ call: FunctionCallExprSyntax) -> Bool {
        call.enclosingResultType?.signatureKey == "Self"
            || call.ancestors.contains {
                $0.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause != nil
            }
    }

    /// Whether the arguments fit an initializer of the runtime's, some of whose parameters may have default values.
    private func fitsRuntime(_ call: FunctionCallExprSyntax) -> Bool {
        let labels = call.arguments.map { $0.label?.name ?? "_" }
        return module.graph.runtime.initializerLabels.contains { labels.isSubsequence(of: $0) }
    }

    private func importInitializers(for call: FunctionCallExprSyntax, in file: SourceFile) {
        let hasLabels = call.arguments.contains { $0.label != nil }
        guard !call.arguments.isEmpty || call.trailingClosure != nil, module.importable.canImport("UIKit"),
            hasLabels || file.imports.contains("UIKit")
        else { return }
        for name in ["UIKit"] + module.graph.runtime.extraFrameworks.filter(file.imports.contains) {
            file.append("@_spi(OnionInitializers) import \(name)")
        }
    }

    private func useActualClass(of base: ExprSyntax, in call: FunctionCallExprSyntax, file: SourceFile) {
        let type = base.as(OptionalChainingExprSyntax.self)?.expression ?? base
        let isChained = Self.hasOptionalChaining(base)
        let goesOn = isChained && call.parent?.is(MemberAccessExprSyntax.self) == true
        file.insert("OnionFoundation.IntendedClass.end(OnionFoundation.IntendedClass.begin(", at: base.start)
        file.insert(isChained && type.id == base.id ? ")?" : ")", at: type.end)
        file.insert(goesOn ? ")?" : ")", at: call.end)
    }

    private func isValue(_ base: ExprSyntax, in file: SourceFile) -> Bool {
        let inner = base.as(OptionalChainingExprSyntax.self)?.expression ?? base
        return !base.is(ArrayExprSyntax.self) && !base.is(DictionaryExprSyntax.self)
            && !DeclaredTypes(graph: module.graph, file: file).namesType(inner)
    }

    private static func hasOptionalChaining(_ expression: ExprSyntax) -> Bool {
        let inner =
            expression.as(MemberAccessExprSyntax.self)?.base ?? expression.as(ForceUnwrapExprSyntax.self)?.expression
            ?? expression.as(FunctionCallExprSyntax.self)?.calledExpression
            ?? expression.as(SubscriptCallExprSyntax.self)?.calledExpression
        return expression.is(OptionalChainingExprSyntax.self) || inner.map(hasOptionalChaining) == true
    }
}
