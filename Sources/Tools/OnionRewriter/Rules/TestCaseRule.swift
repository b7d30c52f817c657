import SwiftSyntax

/// Gives tests what they have in a simulator: a host application, and synchronous methods on the main actor.
struct TestCaseRule: Rule {
    let module: ModuleRewrite

    func apply() {
        if let file = module.files.first(where: { $0.imports.contains("XCTest") || $0.imports.contains("Testing") }) {
            file.append(
                LoadTimeCode.declaration(running: "OnionFoundation.SimulatedSystem.hostsTests = true", in: file))
        }
        guard !module.importable.canImport(TestRegistrationRule.runner) else { return }
        for member in module.declarations.flatMap(\.members) where crashesTheRunner(member) {
            let name = member.file.makeName()
            member.rename(to: name)
            let call = "\(member.canThrow ? "try " : "")test.\(name)()"
            let body =
                "nonisolated(unsafe) let test = self; \(member.canThrow ? "try " : "")MainActor.assumeIsolated { \(call) }"
            member.file.insert("; nonisolated \(member.head) { \(body) }", at: member.node.end)
        }
    }

    /// XCTest on Linux casts each test method to a type without an actor.
    private func crashesTheRunner(_ member: Member) -> Bool {
        guard member.name.hasPrefix("test"), member.isMethod, member.parameters.isEmpty, member.type == nil,
            !member.isAsync, !member.isStatic, !member.isPrivate, !member.isOverride,
            !member.modifiers.has("nonisolated"),
            let hierarchy = module.graph.declaredType(of: member.owner).map(module.graph.hierarchy),
            hierarchy.last?.inherited.first == "XCTestCase"
        else { return false }
        return member.attributes.named("MainActor") != nil
            || (hierarchy + [member.owner]).contains { $0.has(attribute: "MainActor") }
    }
}
