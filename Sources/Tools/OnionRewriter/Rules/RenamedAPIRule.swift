import SwiftSyntax

/// Replaces the few names and calls that have a different name on Linux.
struct RenamedAPIRule: Rule {
    static let loggingNames: Set<String> = [
        "Logger", "OSLog", "OSLogType", "OSLogPrivacy", "OSLogMessage", "os_log", "OSAllocatedUnfairLock",
    ]
    /// Modules that have another name, where they qualify a name.
    private static let qualifiers: [String: (module: String, members: Set<String>)] = [
        "os": ("OnionLogging", loggingNames),
        "ObjectiveC": (
            "OnionFoundation",
            ["Selector", "objc_getAssociatedObject", "objc_setAssociatedObject", "objc_AssociationPolicy"]
        ),
        "Darwin": ("Glibc", []),
    ]

    private static let functions: [String: String] = [
        "NSStringFromClass": "_stringFromClass", "NSClassFromString": "_classFromString",
    ]

    let module: ModuleRewrite

    func apply() {
        for file in module.files {
            for access in file.all(MemberAccessExprSyntax.self) {
                if let base = access.base { requalify(Syntax(base), member: access.declName.baseName.text, in: file) }
            }
            for type in file.all(MemberTypeSyntax.self) {
                requalify(Syntax(type.baseType), member: type.name.text, in: file)
            }

            for call in file.all(FunctionCallExprSyntax.self) {
                describeClass(call, in: file)
                qualifyAbs(call, in: file)
                if call.calledExpression.flatText == "Bundle", call.arguments.first?.label?.text == "identifier" {
                    file.replace(call.calledExpression, with: "OnionFoundation._bundle")
                }
            }
            for name in file.all(DeclReferenceExprSyntax.self) {
                guard let ours = Self.functions[name.baseName.text], name.baseName.isBareReference else { continue }
                file.replace(name, with: "OnionFoundation." + ours)
            }
        }
    }

    /// Objective-C lets any class be sent `description`, as in `type(of: object).description()`.
    private func describeClass(_ call: FunctionCallExprSyntax, in file: SourceFile) {
        guard let access = call.calledExpression.as(MemberAccessExprSyntax.self), call.arguments.isEmpty,
            access.declName.baseName.text == "description", let base = access.base,
            base.flatText.hasPrefix("type(of:") || base.flatText.contains("classForCoder"),
            module.graph.membersByName["description"]?.contains(where: \.isStatic) != true
        else { return }
        file.insert("Swift.String(reflecting: ", at: base.start)
        file.replace(base.end..<call.end, with: ")")
    }

    /// Only on Linux has `CGFloat` a static `abs`, which hides the function inside its extensions.
    private func qualifyAbs(_ call: FunctionCallExprSyntax, in file: SourceFile) {
        guard let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName, name.text == "abs",
            let extended = call.enclosingGroup?.as(ExtensionDeclSyntax.self)?.extendedType,
            extended.lastToken(viewMode: .sourceAccurate)?.text == "CGFloat", name.localDeclaration == nil
        else { return }
        file.insert("Swift.", at: name.start)
    }

    private func requalify(_ base: Syntax, member: String, in file: SourceFile) {
        let token = base.as(DeclReferenceExprSyntax.self)?.baseName ?? base.as(IdentifierTypeSyntax.self)?.name
        guard let token, let entry = Self.qualifiers[token.text],
            token.localDeclaration == nil, entry.members.isEmpty || entry.members.contains(member)
        else { return }
        file.replace(token, with: entry.module)
    }
}
