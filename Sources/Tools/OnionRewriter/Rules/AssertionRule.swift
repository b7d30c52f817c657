import SwiftSyntax

/// Lets a screen that has run unbuilt code go on past a failed assertion, as a release build would.
///
/// The empty values that stand in for that code are just what apps assert against.
struct AssertionRule: Rule {
    let module: ModuleRewrite

    func apply() {
        guard module.order.repair != nil else { return }
        for file in module.files
        where file.text.words.contains("assert") || file.text.words.contains("assertionFailure") {
            for call in file.all(FunctionCallExprSyntax.self) {
                guard let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text,
                    module.graph.membersByName[name] == nil
                else { continue }
                if name == "assertionFailure" {
                    file.insert("_Unbuilt.excusesAssertion() ? () : ", at: call.start)
                } else if name == "assert", let condition = call.arguments.first, condition.label == nil {
                    file.insert("(", at: condition.start)
                    file.insert(") || _Unbuilt.excusesAssertion()", at: condition.expression.end)
                }
            }
        }
    }
}
