/// Who inherits from whom, across the module, its dependencies and the runtime. It goes by names, without a compiler.
final class TypeGraph {
    /// The protocols through whose extensions the runtime adds members to every `NSObject`.
    private static let rootProtocols: [String] = ["NSObject", "NSObjectProtocol", "_KeyValueCodingAndObserving"]

    let runtime: RuntimeIndex
    /// The module's own.
    let files: [SourceFile]
    /// Those of the users' modules.
    let declarations: [TypeDeclaration]
    private let types: [String: [TypeDeclaration]]
    private var hierarchies: [ObjectIdentifier: [TypeDeclaration]] = [:]

    private lazy var extensions: [String: [TypeDeclaration]] = Dictionary(
        grouping: declarations.filter { $0.kind == .extension }, by: { declaredType(of: $0)?.qualifiedName ?? $0.name })

    private lazy var ownRequirements: [String: [Member]] = Dictionary(
        grouping: declarations.filter { $0.kind == .protocol && $0.has(attribute: "objc") }.flatMap(\.members),
        by: \.name)

    private(set) lazy var membersByName: [String: [Member]] = Dictionary(
        grouping: declarations.flatMap(\.members), by: \.name)

    private(set) lazy var aliasNames: Set<String> = Set(declarations.filter { $0.kind == .alias }.map(\.name))

    init(_ declarations: [TypeDeclaration], files: [SourceFile], runtime: RuntimeIndex) {
        self.declarations = declarations
        self.files = files
        self.runtime = runtime
        types = Dictionary(grouping: declarations.filter { $0.kind != .extension }, by: \.qualifiedName)
    }

    /// The requirements that make a method of the same signature `@objc`.
    func objectiveCRequirements(named name: String) -> [Member] {
        (ownRequirements[name] ?? []) + runtime.objectiveCRequirements(named: name)
    }

    /// The types that a name stands for where `scope` is declared: one, or several for an alias of a composition.
    func resolve(_ name: String, in scope: TypeDeclaration?, file: SourceFile, depth: Int = 0) -> [TypeDeclaration] {
        let scopes = scope.map { Array(sequence(first: $0, next: \.outer)) } ?? []
        let unqualified = name.split(separator: ".").dropFirst().joined(separator: ".")
        for candidate in scopes.map({ "\($0.qualifiedName).\(name)" }) + [name] {
            guard let sameNamed = types[candidate] else { continue }
            let type =
                sameNamed.first { $0.file === file } ?? sameNamed.first { $0.file.module == file.module }
                ?? sameNamed[0]
            guard type.kind == .alias else { return [type] }
            return depth > 8
                ? [] : type.inherited.flatMap { resolve($0, in: type.outer, file: type.file, depth: depth + 1) }
        }
        if name.hasPrefix("UIKit.") { return runtime.declarations(named: unqualified).filter { $0.kind != .extension } }
        if let type = types[unqualified]?.first(where: { name.hasPrefix("\($0.file.module ?? "").") }) { return [type] }
        return runtime.declarations(named: name).filter { $0.kind != .extension }
    }

    /// The type that a declaration declares or extends. Nil for one of Foundation or the standard library.
    func declaredType(of declaration: TypeDeclaration) -> TypeDeclaration? {
        declaration.kind == .extension ? resolve(declaration.name, in: nil, file: declaration.file).first : declaration
    }

    /// A type's own declaration, and its extensions.
    func parts(of type: TypeDeclaration) -> [TypeDeclaration] {
        let own = type.isOfRuntime ? runtime.declarations(named: type.name) : [type]
        return own + (extensions[type.qualifiedName] ?? []).filter { declaredType(of: $0) === type }
    }

    func members(of type: TypeDeclaration) -> [Member] { parts(of: type).flatMap(\.members) }

    /// A class and its known superclasses, nearest first.
    func hierarchy(of type: TypeDeclaration) -> [TypeDeclaration] {
        if let known = hierarchies[ObjectIdentifier(type)] { return known }
        var hierarchy = [type]
        while let last = hierarchy.last, last.kind == .class, let next = parents(of: last).first, next.kind == .class,
            !hierarchy.contains(where: { $0 === next })
        {
            hierarchy.append(next)
        }
        hierarchies[ObjectIdentifier(type)] = hierarchy
        return hierarchy
    }

    /// What a class inherits, nearest first: from its superclasses, and from extensions of Foundation's class above them.
    func inheritedMembers(of type: TypeDeclaration) -> [Member] {
        let hierarchy = hierarchy(of: type)
        let foreign = hierarchy.last?.inherited.first.map { $0 == "NSObject" ? [] : [$0] } ?? []
        let roots = (foreign + Self.rootProtocols).flatMap { (extensions[$0] ?? []) + runtime.declarations(named: $0) }
        return hierarchy.dropFirst().flatMap(members) + roots.filter { $0.kind == .extension }.flatMap(\.members)
    }

    /// The protocols that a type adopts itself, with those that they refine.
    func protocols(of type: TypeDeclaration) -> [TypeDeclaration] {
        protocols(adoptedIn: parts(of: type))
    }

    /// All the protocols of the type that a declaration declares or extends, with those that it inherits.
    func allProtocols(of declaration: TypeDeclaration) -> [TypeDeclaration] {
        let classes = declaredType(of: declaration).map(hierarchy) ?? []
        let foreign = [classes.isEmpty ? declaration.name : classes.last?.inherited.first ?? "", "NSObject"]
        return protocols(adoptedIn: classes.flatMap(parts) + foreign.flatMap { extensions[$0] ?? [] })
    }

    private func protocols(adoptedIn parts: [TypeDeclaration]) -> [TypeDeclaration] {
        var found: [TypeDeclaration] = []
        var pending = parts.flatMap(parents)
        while let next = pending.popLast() {
            guard next.kind == .protocol, !found.contains(where: { $0 === next }) else { continue }
            found.append(next)
            pending += parents(of: next)
        }
        return found
    }

    /// Whether a declaration is, or may be, within a generic type or function, where it can have no stored statics.
    func mayBeGeneric(_ declaration: TypeDeclaration) -> Bool {
        guard let type = declaredType(of: declaration) else { return !declaration.name.hasPrefix("NS") }
        return type.hasGenericParameters || type.isLocal || type.outer.map(mayBeGeneric) == true
    }

    private func parents(of declaration: TypeDeclaration) -> [TypeDeclaration] {
        declaration.inherited.flatMap { name in
            declaration.isOfRuntime
                ? runtime.declarations(named: name).filter { $0.kind != .extension }
                : resolve(name, in: declaration.outer, file: declaration.file)
        }
    }
}
