import SwiftSyntax

/// Passes a conformance that is given to `NSObject` on to the classes that descend from it only on iOS.
///
/// Libraries add their namespace this way, as in `NotificationCenter.default.rx`.
struct RootClassRule: Rule {
    private static let descendants: [String] = ["Foundation.NotificationCenter"]

    let module: ModuleRewrite

    func apply() {
        for file in module.files {
            for addition in file.all(ExtensionDeclSyntax.self)
            where addition.extendedType.flatText == "NSObject" && addition.memberBlock.members.isEmpty {
                guard let protocols = addition.inheritanceClause?.inheritedTypes.flatText else { continue }
                for name in Self.descendants { file.insert("; extension \(name): \(protocols) {}", at: addition.end) }
            }
        }
    }
}
