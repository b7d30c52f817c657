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

    /// Whether it is a final override, whose key path Swift does not take for that of the property it overrides.
    var hasOwnKeyPath: Bool {
        isOverride && isSettable && !isStatic && !isDropped && implementationName == nil && owner.kind == .class
            && !attributes.isUnavailable && (modifiers.has("final") || owner.group?.modifiers.has("final") == true)
    }

    var keyPath: String { "\\\(owner.name).`\(name)`" }
}
