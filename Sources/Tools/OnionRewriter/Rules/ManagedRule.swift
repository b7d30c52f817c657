import SwiftSyntax

/// Gives each `@NSManaged` member the code that Core Data supplies on iOS, and makes the casts around fetch requests work.
struct ManagedRule: Rule {
    let module: ModuleRewrite

    func apply() {
        guard module.importable.canImport("CoreData") else { return }
        for file in module.files {
            for attribute in file.all(AttributeSyntax.self) where attribute.name == "NSManaged" {
                supply(attribute, in: file)
            }
            guard file.text.words.contains("NSFetchRequest") || file.text.words.contains("NSPredicate") else {
                continue
            }
            for cast in file.all(UnresolvedAsExprSyntax.self) { rewrite(cast, in: file) }
            for type in file.all(TypeExprSyntax.self) where type.flatText == "CVarArg" { loosen(type, in: file) }
        }
    }

    private func supply(_ attribute: AttributeSyntax, in file: SourceFile) {
        let owner = attribute.parent?.parent
        if let variable = owner?.as(VariableDeclSyntax.self), let binding = variable.bindings.first,
            binding.accessorBlock == nil
        {
            let key = (variable.attributes.objectiveCName ?? binding.pattern.flatText.filter { $0 != "`" }).quoted
            file.insert(
                " { get { _managedValue(\(key)) } set { _setManagedValue(newValue, \(key)) } }", at: variable.end)
        } else if let method = owner?.as(FunctionDeclSyntax.self), method.body == nil {
            let arguments = method.signature.parameterClause.parameters.map { ($0.secondName ?? $0.firstName).text }
            let selector = method.attributes.objectiveCName ?? method.name.text
            file.insert(
                " { _performManaged(\(selector.quoted), [\(arguments.joined(separator: ", "))]) }", at: method.end)
        } else {
            return
        }
        file.remove(attribute)
        file.addImport("CoreData")
    }

    /// A predicate takes any value here, and few of those that iOS bridges are a `CVarArg` on Linux.
    private func loosen(_ type: TypeExprSyntax, in file: SourceFile) {
        let call = type.ancestors.lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
        if call?.calledExpression.flatText.hasPrefix("NSPredicate") == true { file.replace(type, with: "Any") }
    }

    /// A plain `as` only chooses between overloads, and needs no help.
    private func rewrite(_ cast: UnresolvedAsExprSyntax, in file: SourceFile) {
        guard let mark = cast.questionOrExclamationMark, let list = cast.parent?.as(ExprListSyntax.self),
            let type = list.first(where: { $0.position >= cast.endPosition }),
            type.flatText.hasPrefix("NSFetchRequest<")
        else { return }
        file.replace(cast.start..<cast.end, with: "=>" + mark.text)
        file.insert(".self", at: type.end)
    }
}
