import OnionRewriteOrders
import SwiftSyntax

/// Registers each view controller that has an initializer without arguments, so that it can be shown as a screen.
struct ViewControllerRule: Rule {
    let module: ModuleRewrite

    func apply() {
        guard module.order.repair?.isDependency == false else { return }
        for type in module.declarations where type.kind == .class && isCandidate(type) {
            let hierarchy = module.graph.hierarchy(of: type)
            guard hierarchy.contains(where: { $0.isOfRuntime && $0.name == "UIViewController" }),
                let brace = type.group?.memberBlock.leftBrace, let isOwn = hasOwnPlainInitializer(hierarchy)
            else { continue }
            var screen = RewriteReport.Preview(
                id: "\(type.file.path):\(type.file.line(at: type.node.start))", name: type.qualifiedName)
            screen.isController = true
            screen.needsNib = !isOwn && hierarchy.flatMap(\.members).contains { $0.attributes.named("IBOutlet") != nil }
            let code = "OnionFoundation.PreviewRegistry.register(\(screen.key.quoted)) { \(type.name)() }"
            type.file.insert(" \(LoadTimeCode.member(running: code, in: type.file));", at: brace.end, as: .registration)
            type.file.report.previews.append(screen)
        }
    }

    private func isCandidate(_ type: TypeDeclaration) -> Bool {
        type.file.path != StandIns.path && !module.graph.mayBeGeneric(type) && type.node.isSurelyCompiled
            && !type.has(attribute: ClassRule.unmakeable) && type.group?.attributes.isUnavailable == false
    }

    /// True if the app declares the initializer, false if it is UIKit's, and nil if there is none.
    private func hasOwnPlainInitializer(_ hierarchy: [TypeDeclaration]) -> Bool? {
        for type in hierarchy {
            // Without a layout, a collection view controller raises an exception.
            guard !type.isOfRuntime else { return type.name == "UICollectionViewController" ? nil : false }
            let initializers = module.graph.parts(of: type).flatMap(\.initializers)
            if let plain = initializers.first(where: { $0.parameters.allSatisfy { $0.defaultValue != nil } }) {
                return plain.isUsable ? true : nil
            }
            let designated = initializers.filter { !$0.modifiers.has("convenience") }
            // UIKit's `init()` is a convenience, which a class inherits if it overrides what that calls.
            let isInherited = designated.contains {
                $0.modifiers.has("override") && $0.isUsable && $0.parameters.first?.firstName.text != "coder"
            }
            guard designated.isEmpty || isInherited else { return nil }
        }
        return nil
    }
}

extension InitializerDeclSyntax {
    fileprivate var parameters: FunctionParameterListSyntax { signature.parameterClause.parameters }

    fileprivate var isUsable: Bool {
        optionalMark == nil && signature.effectSpecifiers == nil && !attributes.isUnavailable
            && modifiers.access != "private"
            && body?.statements.firstToken(viewMode: .sourceAccurate)?.text != "fatalError"
    }
}
