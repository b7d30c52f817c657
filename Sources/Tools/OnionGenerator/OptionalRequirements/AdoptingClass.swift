import SwiftSyntax

/// One of the runtime's own classes that adopts protocols with selectors, such as `UITableViewController`.
struct AdoptingClass {
    private let type: DeclaredClass
    private let requirements: [ObjectiveCProtocol.Requirement]
    /// Its own, and those of its superclasses.
    private let members: [DeclSyntax]

    static func all(in classes: [DeclaredClass], adopting protocols: [ObjectiveCProtocol]) -> [AdoptingClass] {
        let protocolsByName = Dictionary(grouping: protocols, by: \.name)
        let classesByName = Dictionary(grouping: classes, by: \.name)
        func withParents(_ name: String) -> [String] {
            protocolsByName[name]?.flatMap { [name] + $0.inherited.flatMap(withParents) } ?? []
        }
        return classes.compactMap { type in
            let names = Set(type.inherited.flatMap(withParents)).sorted()
            let requirements = names.flatMap { protocolsByName[$0] ?? [] }.flatMap(\.requirements)
            guard !requirements.isEmpty else { return nil }
            let hierarchy = sequence(first: type) { $0.inherited.first.flatMap { classesByName[$0]?.first } }
            return AdoptingClass(type: type, requirements: requirements, members: hierarchy.flatMap(\.members))
        }
    }

    /// On iOS a subclass writes `override` for every optional method, and can only do so here if the class has it.
    func addOverridableMethods() {
        guard type.isOpen else { return }
        for requirement in requirements where requirement.comment.isOptional {
            guard let method = requirement.method, !members.contains(where: requirement.isMet) else { continue }
            let signature = method.signature
            let call = "\(signature.callPrefix)\(method.defaultName)(\(signature.arguments(signature.forwardedValues)))"
            type.file.insert(
                " \(requirement.attributes)open func \(method.name.text)\(signature.flatText) { \(call) };",
                after: type.declaration.memberBlock.leftBrace)
        }
    }

    /// Has it respond to the selectors of what it implements, which a delegate proxy asks before it forwards.
    func registerSelectors() {
        let statements = requirements.filter { members.contains(where: $0.isMet) }.compactMap(registration)
        guard !statements.isEmpty else { return }
        let function = "_register\(type.identifier)"
        let body = statements.map { "        \($0)\n" }.joined()
        type.file.append(
            "extension \(type.name) {\n    nonisolated fileprivate static func \(function)() {\n\(body)    }\n}")
        var cast = "\(type.name).Type"
        if type.declaration.genericParameterClause != nil {
            // A generic class is recognised by a protocol, since its arguments are not known.
            cast = "any _\(type.identifier).Type"
            type.file.append("private protocol _\(type.identifier) { static func \(function)() }")
            type.file.append("extension \(type.name): _\(type.identifier) {}")
        }
        type.file.runAtLoad(
            "ClassHierarchy.whenFirstUsed { ($0 as? \(cast))?.\(function)() }", named: "_\(type.identifier)Selectors")
    }

    private func registration(of requirement: ObjectiveCProtocol.Requirement) -> String? {
        var use = requirement.property?.pattern.flatText ?? ""
        if let method = requirement.method {
            guard !method.signature.isAsync else { return nil }
            let values = method.signature.parameters.enumerated().map { index, parameter in
                let type = parameter.type.flatText.replacing("@escaping ", with: "").replacing("!", with: "?")
                return "arguments.value(\(index)) as \(type)"
            }
            use = "\(method.name.text)(\(method.signature.arguments(values)))"
        }
        return "SelectorRegistry.register(\"\(requirement.comment.selector)\", for: \(type.name).self) "
            + "{ target, arguments in target.\(use) as Any }"
    }
}
