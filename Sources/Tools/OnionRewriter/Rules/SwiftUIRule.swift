import SwiftSyntax

/// Writes what SwiftUI's `@Entry` expands to, and registers an `App` in place of its `@main`.
struct SwiftUIRule: Rule {
    let module: ModuleRewrite

    func apply() {
        guard module.importable.canImport("SwiftUI") else { return }
        for file in module.files {
            for attribute in file.all(AttributeSyntax.self) where attribute.name == "Entry" {
                expand(attribute, in: file)
            }
        }
        for type in module.declarations where type.inherited.contains(where: ["App", "SwiftUI.App"].contains) {
            guard let group = type.group, let main = group.attributes.named("main") else { continue }
            type.file.remove(main)
            type.file.report.hasApplicationDelegate = true
            let member = LoadTimeCode.member(running: "\(type.name)._register()", in: type.file)
            type.file.insert(" \(member);", at: group.memberBlock.leftBrace.end)
        }
    }

    /// The default value stays where it is written, as that of a key.
    private func expand(_ attribute: AttributeSyntax, in file: SourceFile) {
        guard let variable = attribute.parent?.parent?.as(VariableDeclSyntax.self),
            let binding = variable.bindings.first,
            variable.enclosingGroup?.as(ExtensionDeclSyntax.self)?.extendedType.flatText.hasSuffix("EnvironmentValues")
                == true
        else { return }
        let key = "_Entry_" + binding.pattern.flatText.filter { $0 != "`" }
        let accessors = " { get { self[\(key).self] } set { self[\(key).self] = newValue } }; "
        file.remove(attribute)
        if let type = binding.typeAnnotation?.type {
            let head =
                "fileprivate struct \(key): SwiftUI.EnvironmentKey { static var defaultValue: \(type.flatText) { "
            file.replace(type.end..<(binding.initializer?.value.start ?? type.end), with: accessors + head)
            file.insert(binding.initializer == nil ? "nil } }" : " } }", at: variable.end)
        } else {
            let access = variable.modifiers.access.map { $0 == "private" ? "fileprivate " : $0 + " " } ?? ""
            let isPublic = (variable.modifiers.access ?? variable.enclosingGroup?.modifiers.access) == "public"
            let head =
                "struct \(key): SwiftUI.EnvironmentKey { nonisolated(unsafe) \(isPublic ? "public " : "")static let defaultValue"
            file.insert(": \(key).Value" + accessors + access + head, at: binding.pattern.end)
            file.insert(" }", at: variable.end)
        }
    }
}
