import SwiftSyntax

/// Removes the attributes that need Objective-C. Other rules do what they stood for.
struct AttributeRule: Rule {
    static let removed: Set<String> = [
        "objc", "objcMembers", "nonobjc", "IBAction", "IBOutlet", "IBInspectable", "IBDesignable", "IBSegueAction",
        "GKInspectable", "UIApplicationMain", ClassRule.unmakeable,
    ]

    /// Foundation's protocols that only classes can adopt on iOS.
    private static let classProtocols: Set<String> = ["NSCoding", "NSSecureCoding", "NSCopying", "NSMutableCopying"]

    let module: ModuleRewrite

    func apply() {
        for file in module.files {
            for attribute in file.all(AttributeSyntax.self)
            where Self.removed.contains(attribute.name) || attribute.flatText == "@convention(block)" {
                file.remove(attribute)
            }
        }
        // An actor may inherit from NSObject, and the compiler then links a class that only Objective-C's runtime has.
        for type in module.declarations where type.kind == .actor && type.inherited.first == "NSObject" {
            guard let clause = type.group?.inheritanceClause, let first = clause.inheritedTypes.first else { continue }
            if clause.inheritedTypes.count == 1 { type.file.remove(clause) } else { type.file.remove(first) }
            for initializer in type.initializers {
                if let keyword = initializer.modifiers.named("override") { type.file.remove(keyword) }
                for call in initializer.body?.statements ?? [] where call.item.flatText == "super.init()" {
                    type.file.remove(call)
                }
            }
        }
        for type in module.declarations where type.kind == .protocol {
            let parents = type.group?.inheritanceClause?.inheritedTypes.map(\.type.flatText) ?? []
            guard type.has(attribute: "objc") || parents.contains(where: Self.classProtocols.contains) else { continue }
            if Set(parents).isDisjoint(with: ["AnyObject", "class", "NSObjectProtocol"]) { type.adopt("AnyObject") }
        }
    }
}
