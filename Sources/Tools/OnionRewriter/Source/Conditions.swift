import SwiftSyntax

/// Evaluates `#if` as for an iOS simulator, and empties the inactive branches.
///
/// SwiftPM tells a build plugin neither the flags nor the language mode. There, such clauses are left to the compiler.
struct Conditions {
    private let importable: ImportableModules
    private let defines: [String]?
    private let isDependency: Bool
    private let configuration: BuildConfiguration

    /// - Parameter defines: The flags that are on. Nil if only the compiler knows them.
    /// - Parameter options: The compiler's options for the language mode, likewise.
    init(importable: ImportableModules, defines: [String]?, options: [String]?, isDependency: Bool = false) {
        self.isDependency = isDependency
        self.importable = importable
        self.defines = defines
        self.configuration = BuildConfiguration(options: options)
    }

    func resolved(_ file: SourceFile) -> SourceFile {
        for block in file.all(IfConfigDeclSyntax.self) { resolve(block, in: file) }
        guard file.isEdited else { return file }
        return SourceFile(path: file.path, bytes: file.edited.bytes, module: file.module, number: file.number)
    }

    private func resolve(_ block: IfConfigDeclSyntax, in file: SourceFile) {
        var isSettled = false
        var isKnown = true
        for clause in block.clauses {
            let value = isSettled ? false : clause.condition.map { evaluate($0, in: file) } ?? true
            if let value, let condition = clause.condition, !condition.hasError {
                file.replace(condition, with: "\(value)")
            }
            if value == false, let elements = clause.elements, elements.start < elements.end { file.remove(elements) }
            isSettled = isSettled || value == true
            isKnown = isKnown && value != nil
        }
        // Within an expression or a list of attributes, an `#if` whose first clause is empty would not parse as before.
        guard isKnown, block.parent?.is(PostfixIfConfigExprSyntax.self) == true || block.parent?.kind == .attributeList
        else { return }
        for clause in block.clauses {
            file.replace(clause.start..<(clause.condition?.end ?? clause.poundKeyword.end), with: "")
        }
        file.remove(block.poundEndif)
    }

    /// Replaces each known condition by its value. Returns nil if the result depends on one that is not known.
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
            let argument = call.arguments.first?.expression.flatText ?? ""
            let value = self.value(of: call.calledExpression.flatText, argument, in: file)
            if let value { file.replace(call, with: "\(value)") }
            return value
        default:
            return nil
        }
    }

    private func value(of function: String, _ argument: String, in file: SourceFile) -> Bool? {
        switch function {
        // Code that has a branch for Linux should use it.
        case "os":
            argument == "iOS" || argument == "Linux" && !avoidsWhatXCTestLacks(file) && !onlyLeavesOutForLinux(file)
        case "targetEnvironment": argument == "simulator"
        case "canImport": importable.canImport(String(argument.prefix { $0 != "." }))
        default: configuration.value(of: function, argument)
        }
    }

    /// A library that gives Linux nothing in place of some code still has that code on the phone, where apps call it.
    private func onlyLeavesOutForLinux(_ file: SourceFile) -> Bool {
        isDependency
            && file.all(IfConfigDeclSyntax.self).allSatisfy { block in
                let conditions = block.clauses.map { $0.condition?.flatText.filter { $0 != " " } ?? "" }
                return !conditions.contains { $0.contains("os(Linux)") }
                    || conditions.count == 1 && (conditions[0].contains("!os(Linux)") || conditions[0].hasPrefix("!("))
            }
    }

    /// Such a file's branch for Linux does without what `onion test` has.
    private func avoidsWhatXCTestLacks(_ file: SourceFile) -> Bool {
        importable.canImport(TestRegistrationRule.runner)
            && file.text.words.contains { $0 == "XCTAttachment" || $0 == "XCTContext" }
    }

    private static func combine(_ values: [Bool?], decidedBy decisive: Bool) -> Bool? {
        values.contains(decisive) ? decisive : values.contains(nil) ? nil : !decisive
    }
}
