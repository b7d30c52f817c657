/// Registers each member that Objective-C would know: actions, outlets, and whatever is `@objc` or implied to be.
struct ExposureRule: Rule {
    let module: ModuleRewrite

    func apply() {
        for type in module.declarations where [.class, .actor, .extension].contains(type.kind) {
            let kind = module.graph.declaredType(of: type)?.kind ?? .class
            guard kind == .class || kind == .actor else { continue }
            for member in type.members where member.hasOwnKeyPath && !module.graph.mayBeGeneric(type) {
                let code =
                    "OnionFoundation.MemberTable.registerOverride(\(member.name.quoted), for: \(type.name).self) "
                    + "{ \(member.keyPath) }"
                type.file.insert(
                    "; " + LoadTimeCode.member(running: code, in: type.file), at: member.node.end, as: .exposure)
            }
            for member in type.members where canBeCalled(member) && !member.isDropped {
                guard kind == .class || member.isStatic || member.modifiers.has("nonisolated") else { continue }
                guard let selector = module.graph.selector(of: member) else { continue }
                let code =
                    member.isMethod
                    ? registration(ofMethod: member, as: selector) : registration(ofProperty: member, as: selector)
                let declaration =
                    type.kind == .class && module.graph.mayBeGeneric(type)
                    ? LoadTimeCode.member(running: code, inGeneric: type)
                    : LoadTimeCode.member(running: code, in: type.file)
                type.file.insert("; " + declaration, at: member.node.end, as: .exposure)
            }
        }
    }

    private func canBeCalled(_ member: Member) -> Bool {
        member.canReceiveMessages
            || member.isAsync && module.graph.requirement(metBy: member)?.owner.isOfRuntime == true
    }

    private func registration(ofMethod member: Member, as selector: String) -> String {
        let arguments = member.parameters.enumerated().map { "arguments.value(\($0)) as \($1.type.valueText)" }
        let call =
            (member.canThrow ? "try! " : "") + (member.isAsync ? "await " : "")
            + member.use(on: "target", as: member.implementationName, arguments: arguments)
        let function = member.isAsync ? "registerAsync" : member.isStatic ? "registerClassMethod" : "register"
        return "OnionFoundation.SelectorRegistry.\(function)"
            + "(\(selector.quoted), for: \(member.owner.name).self) { target, arguments in (\(call)) as Any }"
    }

    private func registration(ofProperty member: Member, as key: String) -> String {
        let property = member.use(on: "$0", as: member.implementationName)
        let setter = member.isSettable ? ", set: { \(property) = $1 }" : ""
        let keyPath = member.isObservable ? ", observedAs: { \(member.keyPath) }" : ""
        return "OnionFoundation.MemberTable.register(\(key.quoted), for: \(member.owner.name).self, "
            + "get: { \(property) }\(setter)\(keyPath))"
    }
}
