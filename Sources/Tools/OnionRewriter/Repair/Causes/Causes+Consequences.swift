import OnionRewriteOrders
import SwiftSyntax

// Other errors: those that follow from a gap, or from a difference between Linux and iOS.
extension Causes {
    /// Parts of messages about code that Swift takes on iOS and refuses on Linux, or that depends on how Apple's
    /// declarations are annotated.
    private static let platformMessages: [String] = [
        "unavailable", "Objective-C", "@objc", "overrid", "actor-isolated", "Sendable", "data race", "nonisolated",
        "'async'", "concurrency-safe", "in coercion", "has been renamed", "inaccessible due to", "reasonable time",
        "compiler crashed", "'optional'", "dynamic", "with a metatype value", "AnyObject", "NSObjectProtocol", "'NS",
        "'CF", "Unsafe", "@section", "non-open", "cannot observe", "main actor", "failed to produce diagnostic", "'__",
        "'@MainActor (",
    ]

    /// The cause of a stand-in or a cut that the failure involves.
    func gap(near failure: Failure, among cuts: FileCuts, inMessageOnly: Bool) -> UnbuiltCause? {
        let quoted = Diagnosis.quotedWords(in: failure.message).flatMap(\.identifiers)
        if let cause = quoted.lazy.filter(\.isCapitalized).compactMap({ self.known[$0] }).first { return cause }
        let isOpaque = quoted.contains(UnbuiltCall.opaqueType) || quoted.contains("_StandInObject")
        guard isOpaque || !inMessageOnly else { return nil }
        let isOfType = failure.token.parent?.isProtocol((any DeclGroupSyntax).self) == true
        let whole = isOfType ? failure.token.parent : failure.token.enclosingMember
        let near =
            isOfType || failure.diagnosis.isAboutControlFlow || failure.diagnosis == .inferenceFailed
            ? whole : failure.context
        for region in [near, isOpaque ? whole : nil].compactMap(\.self) {
            let words =
                region.tokens(viewMode: .sourceAccurate).filter { $0.start <= failure.token.start }.reversed()
                + region.tokens(viewMode: .sourceAccurate)
            let cause =
                words.lazy.compactMap { self.known[$0.name] }.first
                ?? cuts.cuts.first { $0.range.overlaps(region.offsets) }?.cause
            if let cause { return cause }
        }
        if !inMessageOnly, let cause = gapOfReceiver(in: failure) { return cause }
        if let scope = project.scope(around: failure.token, in: failure.file),
            !failure.token.isInBody || [.actor, .other].contains(scope.kind) || standInSuperclass(of: scope) != nil,
            let cause = inheritedGap(of: scope)
        {
            return cause
        }
        if isOpaque { return UnbuiltCause("a value that is not built") }
        // A type that lost a conformance is refused wherever that is needed.
        let types = project.graph.declarations.filter { $0.kind != .extension && quoted.contains($0.name) }
        return types.lazy.compactMap(inheritedGap).first
    }

    /// The cause of the stand-in that a member's receiver was cast to, as in `if let map = view as? MKMapView`.
    private func gapOfReceiver(in failure: Failure) -> UnbuiltCause? {
        let access = failure.token.ancestors.prefix(3).lazy.compactMap { $0.as(MemberAccessExprSyntax.self) }.first
        guard let name = access?.base?.flatText, let member = failure.token.enclosingMember else { return nil }
        let binding = member.descendants.compactMap { $0.as(OptionalBindingConditionSyntax.self) }.last {
            $0.pattern.flatText == name && $0.start < failure.token.start
        }
        return binding?.lastToken(viewMode: .sourceAccurate).flatMap { known[$0.name] }
    }

    /// The cause of a stand-in among a type's superclasses and protocols, or of a conformance that it has lost.
    func inheritedGap(of type: TypeDeclaration) -> UnbuiltCause? {
        known[Self.key(forConformancesOf: type.name)]
            ?? project.ancestorNames(of: type).lazy.compactMap { self.known[$0] }.first
    }

    /// The cause of the stand-in that a type is an extension or a subclass of.
    func standInSuperclass(of scope: TypeDeclaration) -> UnbuiltCause? {
        guard let type = project.graph.declaredType(of: scope) else { return known[scope.name] }
        let hierarchy = project.graph.hierarchy(of: type).filter { $0.kind == .class }
        // That of a dependency is declared, in its namespace.
        let declared = hierarchy.filter { $0.outer?.name.hasPrefix(StandIns.namespacePrefix) == true }.map(\.name)
        return (declared + (hierarchy.last?.inherited.prefix(1) ?? [])).lazy.compactMap { self.known[$0] }.first
    }

    static func key(forConformancesOf name: String) -> String { name + ":" }

    /// Apple's API has overloads and annotations that ours and Linux's Foundation lack.
    func platformDifference(behind failure: Failure) -> UnbuiltCause? {
        let call = failure.token.ancestors.prefix { $0.id != failure.context.parent?.id }.lazy
            .compactMap { $0.as(FunctionCallExprSyntax.self) }.first
        let isAboutCall = [
            "argument label", "extra argument", "extra trailing", "no exact matches", "missing argument",
            "takes no arguments", "cannot be constructed", "extraneous", "must precede", "does not accept a closure",
            "cannot infer type of closure parameter",
        ]
        .contains { failure.message.contains($0) }
        if isAboutCall, let call, let name = call.calledExpression.lastToken(viewMode: .sourceAccurate)?.name {
            let type = project.graph.declarations.first { $0.name == name && $0.kind != .extension }
            if let cause = type.flatMap(inheritedGap) { return cause }
            let isOurs = type.map { !project.hasForeignAncestor($0) } ?? isOwnFunction(name)
            let labels = call.arguments.map { ($0.label?.text ?? "_") + ":" }.joined()
            if !isOurs { return UnbuiltCause("missing member \(name)(\(labels))") }
        }
        guard Self.platformMessages.contains(where: { failure.message.contains($0) }) else { return nil }
        return UnbuiltCause("a difference from iOS: " + failure.message)
    }

    /// Whether the project declares a function, and it is no overload of one of Apple's.
    private func isOwnFunction(_ name: String) -> Bool {
        let members = project.graph.membersByName[name] ?? []
        return project.ownNames.contains(name) && !project.graph.runtime.declaresFunction(name)
            && members.allSatisfy { $0.isMethod && project.graph.declaredType(of: $0.owner)?.isOfRuntime == false }
    }

    /// An error is called the user's only if all that it is about is the same here as on iOS.
    func uncertainCause(of failure: Failure) -> UnbuiltCause? {
        let quoted = Diagnosis.quotedWords(in: failure.message)
        let tokens = failure.context.tokens(viewMode: .sourceAccurate)
        let isForeignProperty =
            ["get-only", "is a method"].contains { failure.message.contains($0) }
            && !project.ownNames.contains(quoted.first ?? "")
        let hasConstantOfC = tokens.contains {
            $0.text.contains("_") && $0.text.count > 4 && $0.text == $0.text.uppercased() && $0.isBareReference
                && !project.ownNames.contains($0.text)
        }
        if isForeignProperty || hasConstantOfC { return UnbuiltCause("a difference from iOS: " + failure.message) }
        // A missing module may have had an overload, a type of the same name, or an implicit member.
        let hasImplicitMember = tokens.contains {
            $0.parent?.as(MemberAccessExprSyntax.self).map { $0.base == nil } == true
        }
        let hasOtherTypes = quoted.flatMap(\.identifiers).contains { word in
            word == "_"
                || word.isCapitalized && !ProjectIndex.plainValueTypes.contains(word)
                    && !project.ownNames.contains(word)
                    && !["Void", "Any", "Array", "Optional"].contains(word)
                    && !project.graph.runtime.classNames.contains(word)
        }
        guard hasMissingModules,
            hasImplicitMember || hasOtherTypes || failure.message.contains("conform")
                || failure.message.contains("ambiguous") || failure.diagnosis == .inferenceFailed
        else { return nil }
        return UnbuiltCause("a missing module, probably: " + failure.message)
    }
}
