import SwiftSyntax

extension Member {
    /// The Objective-C name, which storyboards and strings use.
    var selector: String {
        attributes.objectiveCName ?? (isMethod ? SelectorName.of(name, labels: labels, canThrow: canThrow) : name)
    }

    /// Whether it supports key-value observing.
    var isObservable: Bool {
        modifiers.has("dynamic") && isSettable && !isStatic && !isOverride && owner.kind == .class
            && node.as(VariableDeclSyntax.self)?.bindings.count == 1
    }

    var keyPath: String { "\\\(owner.name).`\(name)`" }
}
