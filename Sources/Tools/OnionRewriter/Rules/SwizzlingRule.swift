import SwiftSyntax

/// Names the uses of Objective-C's runtime. A function that swizzles and returns nothing is emptied, to save its file.
///
/// This is for the build plugin. The command cuts these uses out like any other that cannot be built.
struct SwizzlingRule: Rule {
    private static let swizzling: Set<String> = [
        "method_exchangeImplementations", "method_setImplementation", "class_replaceMethod", "class_addMethod",
        "class_getInstanceMethod", "class_getClassMethod", "object_setClass", "objc_allocateClassPair",
        "imp_implementationWithBlock",
    ]

    private static let reflection: Set<String> = [
        "class_copyPropertyList", "class_copyIvarList", "class_copyMethodList", "objc_getClassList",
        "objc_copyClassList", "class_getInstanceVariable",
    ]

    let module: ModuleRewrite

    static func needsRuntime(_ name: String) -> Bool { swizzling.contains(name) || reflection.contains(name) }

    func apply() {
        guard module.order.repair == nil else { return }
        for file in module.files {
            var emptied: Set<SyntaxIdentifier> = []
            for use in file.all(DeclReferenceExprSyntax.self) {
                let name = use.baseName.text
                guard
                    let kind = Self.swizzling.contains(name)
                        ? "swizzling" : Self.reflection.contains(name) ? "reflection" : nil
                else { continue }
                let message = "this code uses \(kind) (\(name)), which needs the Objective-C runtime"
                if kind == "swizzling", let statements = statementsWithoutResult(around: use) {
                    guard emptied.insert(statements.id).inserted else { continue }
                    file.remove(statements)
                    file.warn(message + ", so the function around it does nothing", at: use)
                } else if file.report.obstacles.last?.message.hasPrefix("this code uses \(kind)") != true {
                    file.refuse(message, at: use)
                }
            }
        }
    }

    /// The body of the enclosing function, or of a closure that runs once as in `let once: Void = { … }()`.
    private func statementsWithoutResult(around use: DeclReferenceExprSyntax) -> CodeBlockItemListSyntax? {
        for ancestor in use.ancestors {
            if let function = ancestor.as(FunctionDeclSyntax.self) {
                return function.signature.returnClause == nil ? function.body?.statements : nil
            }
            guard let binding = ancestor.as(PatternBindingSyntax.self),
                ["Void", "()"].contains(binding.typeAnnotation?.type.flatText)
            else { continue }
            return binding.initializer?.value.as(FunctionCallExprSyntax.self)?.calledExpression.as(
                ClosureExprSyntax.self)?.statements
        }
        return nil
    }
}
