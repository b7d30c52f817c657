import OnionDocuments
import OnionRewriteOrders
import SwiftSyntax

// Names that are not found: either the API is missing, or the name is a typo.
extension Causes {
    /// The classes whose missing members `AppleNames` can tell from a name that does not exist.
    private static let knownClasses: Set<String> = [
        "UIResponder", "UIView", "UIViewController", "UITableViewController",
    ]

    func cause(ofName name: String, in failure: Failure) -> UnbuiltCause? {
        if let cause = known[name] ?? excludedFile(declaring: name) { return cause }
        if let generator = generators.first(where: { $0.names.contains(name) }) { return Self.output(of: [generator]) }
        if SwizzlingRule.needsRuntime(name) { return UnbuiltCause("missing Objective-C runtime") }
        if let header = headers.header(declaring: name) { return UnbuiltCause("Objective-C or C in \(header)") }
        let imports = sources.missingImports(of: failure.file)
        let framework = AppleNames.framework(of: name)
        if let framework, imports.contains(framework) { return Self.missingModule([framework]) }
        if let framework, sources.importable.canImport(framework) {
            return UnbuiltCause("missing from \(framework): \(name)")
        }
        let scope = project.scope(around: failure.token, in: failure.file)
        if let scope, project.hasForeignAncestor(scope), AppleNames.isInheritedMember(name) {
            return missingMember(name, of: runtimeClass(of: scope) ?? scope.name)
        }
        if framework == nil, AppleNames.isType(name) || AppleNames.isFunction(name) {
            return isTypoForRuntimeType(name)
                ? nil : UnbuiltCause("missing \(name.isCapitalized ? "type" : "name") \(name)")
        }
        let nearby = project.declaredNames.union(failure.token.enclosingMember?.boundAndParameterNames ?? [])
        if framework == nil, isTypo(name, for: nearby.union(scope.map(inheritedNames) ?? [])) {
            // Among the short names of a missing module's types, one is easily a letter away from one of the app's.
            return !imports.isEmpty && name.isCapitalized && name.count <= 7
                ? UnbuiltCause("missing type \(name)") : nil
        }
        if let own = suspects[name]?.first(where: { name.hasPrefix($0) || $0.hasPrefix(name) }) {
            return Self.missingModule([own])
        }
        if let framework { return Self.missingModule([framework]) }
        if let library = cLibrary(declaring: name) { return library }
        // Their names have no prefix to be known by.
        let partial = failure.file.all(ImportDeclSyntax.self).compactMap { $0.path.first?.name.name }.first(
            where: AppleNames.unprefixedFrameworks.contains)
        if let partial, name.isCapitalized, imports.isEmpty { return UnbuiltCause("missing from \(partial): \(name)") }
        guard !name.isCapitalized else {
            return likelyModules(of: name).map(Self.missingModule) ?? scope.flatMap(inheritedGap)
                ?? (hasMissingModules ? UnbuiltCause("missing type \(name)") : nil)
        }
        if case .unknownAttribute = failure.diagnosis { return likelyModules(of: name).map(Self.missingModule) }
        // It may as well be a typo, so its cause names no module whose waiver would hide that.
        if let inherited = scope.flatMap(standInSuperclass) { return inherited }
        if suspects[name] != nil || scope.flatMap(inheritedGap) != nil { return UnbuiltCause("missing name \(name)") }
        guard let scope, project.hasForeignAncestor(scope) else { return nil }
        let isKnown =
            project.graph.declaredType(of: scope)?.isOfRuntime == false
            && Self.knownClasses.contains(runtimeClass(of: scope) ?? "")
        return isKnown ? nil : missingMember(name, of: runtimeClass(of: scope) ?? scope.name)
    }

    /// The suspects, without Apple's frameworks whose names would have been recognised, unless no other is left.
    private func likelyModules(of name: String) -> [String]? {
        suspects[name].map { all in
            let others = all.filter { !AppleNames.hasPrefixes(inFramework: $0) }
            return others.isEmpty ? all : others
        }
    }

    /// A C library's names have a prefix and underscores, and come through a header that may not be here.
    private func cLibrary(declaring name: String) -> UnbuiltCause? {
        guard sources.order.repair?.headers.isEmpty == false, name.dropFirst().contains("_") else { return nil }
        return UnbuiltCause("C names that start with \(name.prefix { $0 != "_" }.lowercased())_")
    }

    func cause(ofMember name: String, of spelled: String, in failure: Failure) -> UnbuiltCause? {
        let owner = String(spelled.prefix { $0 != "<" }).identifiers.last { $0 != "Type" } ?? spelled
        if let cause = known[name] ?? excludedFile(declaring: name) { return cause }
        // A nested type of Apple's, such as `UIMenu.Identifier`, may share its name with one of the project's.
        let isApples =
            spelled.contains(".") && spelled.identifiers.first.map(AppleNames.isType) == true
            && !project.ownNames.contains(spelled.identifiers[0])
        let sameNamed = isApples ? [] : project.graph.declarations.filter { $0.name == owner && $0.kind != .extension }
        let type = sameNamed.first ?? project.graph.runtime.declarations(named: owner).first { $0.kind != .extension }
        if let cause = sameNamed.lazy.compactMap(standInSuperclass).first { return cause }
        if let type, isTypo(name, for: inheritedNames(of: type)) { return nil }
        let isCalled = failure.token.nextToken(viewMode: .sourceAccurate).map { ["(", "{"].contains($0.text) } == true
        if let type, project.hasSwiftUI, isCalled, project.ancestorNames(of: type).contains("View") {
            return missingMember(name, of: "View")
        }
        if let type, !type.isOfRuntime, type.kind != .alias, !project.hasForeignAncestor(type) {
            let hasGap = sameNamed.contains { inheritedGap(of: $0) != nil }
            return hasGap || type.file.module != failure.file.module ? missingMember(name, of: owner) : nil
        }
        if let header = headers.header(declaringMember: name) { return UnbuiltCause("Objective-C or C in \(header)") }
        return missingMember(name, of: type.flatMap(runtimeClass) ?? owner)
    }

    /// The compiler says only that no initializer of the wrapper matches.
    func missingEnvironmentValue(behind failure: Failure) -> UnbuiltCause? {
        let attribute = failure.token.ancestors.lazy.compactMap { $0.as(AttributeSyntax.self) }.first
        guard project.hasSwiftUI, attribute?.name == "Environment",
            let name = attribute.map(Syntax.init)?.descendants.lazy.compactMap({
                $0.as(KeyPathPropertyComponentSyntax.self)
            }).first?.declName.baseName.name,
            !project.ownNames.contains(name), !isTypo(name, for: project.ownNames)
        else { return nil }
        return missingMember(name, of: "EnvironmentValues")
    }

    func missingMember(_ name: String, of type: String) -> UnbuiltCause {
        UnbuiltCause("missing member \(type).\(name)")
    }

    static func output(of generators: [CodeGenerator]) -> UnbuiltCause {
        UnbuiltCause("output of \(generators.map(\.title).joined(separator: " or ")), which was not run")
    }

    private static func missingModule(_ names: [String]) -> UnbuiltCause {
        UnbuiltCause("missing module " + Set(names).sorted().joined(separator: " or "))
    }

    private func excludedFile(declaring name: String) -> UnbuiltCause? {
        excluded[name].map { UnbuiltCause("excluded file \($0)") }
    }

    func runtimeClass(of scope: TypeDeclaration) -> String? {
        project.graph.declaredType(of: scope).flatMap {
            project.graph.hierarchy(of: $0).first(where: \.isOfRuntime)?.name
        }
    }

    func inheritedNames(of scope: TypeDeclaration) -> Set<String> {
        guard let type = project.graph.declaredType(of: scope) else { return [] }
        return Set((project.graph.members(of: type) + project.graph.inheritedMembers(of: type)).map(\.name))
    }

    /// Whether a name is one letter away from a known one. A plural does not count as a typo.
    func isTypo(_ name: String, for names: Set<String>) -> Bool {
        name.count >= 4 && !names.contains(name) && project.files.count { $0.text.words.contains(name) } <= 1
            && names.contains { other in
                other.first == name.first && abs(other.utf8.count - name.utf8.count) <= 1 && other != name + "s"
                    && name != other + "s" && other.last?.isNumber == false && Spelling.distance(name, other) == 1
            }
    }

    private func isTypoForRuntimeType(_ name: String) -> Bool {
        name.count >= 7 && isTypo(name, for: project.graph.runtime.classNames)
    }
}

extension Syntax {
    /// The names of the variables and parameters in a member.
    fileprivate var boundAndParameterNames: [String] {
        descendants.compactMap { node in
            node.as(IdentifierPatternSyntax.self)?.identifier.name
                ?? node.as(FunctionParameterSyntax.self).map { ($0.secondName ?? $0.firstName).name }
        }
    }
}
