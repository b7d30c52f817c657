import SwiftSyntax

/// Answers `#if` as an iOS simulator would, and empties the clauses that are then never compiled.
///
/// Versions and architectures are left to the compiler, so rules still meet `#if`, but no code for AppKit.
struct Conditions {
    let importable: Importable
    /// The flags that are on. Nil if only the compiler knows them.
    let defines: [String]?

    func resolved(_ file: SourceFile) -> SourceFile {
        for block in file.all(IfConfigDeclSyntax.self) {
            var isSettled = false
            for clause in block.clauses {
                let value = clause.condition.map { evaluate($0, in: file) } ?? true
                if isSettled || value == false, let elements = clause.elements, elements.start < elements.end {
                    file.remove(elements)
                }
                isSettled = isSettled || value == true
            }
        }
        guard file.isEdited else { return file }
        return SourceFile(path: file.path, bytes: file.edited.bytes, module: file.module, number: file.number)
    }

    /// Writes each answer in its question's place. Returns nil if the whole depends on what is not known here.
    private func evaluate(_ expression: ExprSyntax, in file: SourceFile) -> Bool? {
        switch expression.as(ExprSyntaxEnum.self) {
        case .booleanLiteralExpr(let literal):
            return literal.literal.text == "true"
        case .declReferenceExpr(let flag):
            let value = defines?.contains(flag.baseName.text)
            if let value { file.replace(flag, with: "\(value)") }
            return value
        case .prefixOperatorExpr(let negation):
            return evaluate(negation.expression, in: file).map { !$0 }
        case .tupleExpr(let tuple):
            return tuple.elements.first.flatMap { evaluate($0.expression, in: file) }
        case .sequenceExpr(let sequence):
            let alternatives = Array(sequence.elements).split { $0.flatText == "||" }.map { terms in
                Self.combine(terms.filter { $0.flatText != "&&" }.map { evaluate($0, in: file) }, decidedBy: false)
            }
            return Self.combine(alternatives, decidedBy: true)
        case .functionCallExpr(let call):
            let value = answer(call.calledExpression.flatText, call.arguments.first?.expression.flatText ?? "")
            if let value { file.replace(call, with: "\(value)") }
            return value
        default:
            return nil
        }
    }

    private func answer(_ question: String, _ subject: String) -> Bool? {
        switch question {
        // Code that names Linux knows best what works there.
        case "os": subject == "iOS" || subject == "Linux"
        case "targetEnvironment": subject == "simulator"
        case "canImport": importable.canImport(String(subject.prefix { $0 != "." }))
        default: nil
        }
    }

    private static func combine(_ values: [Bool?], decidedBy decisive: Bool) -> Bool? {
        values.contains(decisive) ? decisive : values.contains(nil) ? nil : !decisive
    }
}
