extension TypeGraph {
    private static let exposingAttributes: [String] = [
        "objc", "IBAction", "IBOutlet", "IBInspectable", "IBSegueAction", "GKInspectable",
    ]
    /// A method that returns one of these in place of another only nearly matches a requirement.
    private static let plainResults: Set<String> = ["Void", "Bool", "Int", "Float", "Double", "CGFloat", "String"]

    /// The selector under which Objective-C would know a member. Nil if it would not know it.
    func selector(of member: Member) -> String? {
        guard member.attributes.named("nonobjc") == nil else { return nil }
        if member.owner.kind == .protocol {
            let isExposed = member.attributes.named("objc") != nil || member.owner.has(attribute: "objc")
            return member.isOptional || isExposed ? member.selector : nil
        }
        guard !member.owner.isOfRuntime else { return nil }
        let requirement = requirement(metBy: member)
        let selector =
            member.attributes.objectiveCName ?? member.overriddenSelector ?? requirement?.selector ?? member.selector
        if Self.exposingAttributes.contains(where: { member.attributes.named($0) != nil }) { return selector }
        if member.implementationName != nil { return selector }
        guard member.modifiers.access != "private" else { return nil }
        if member.owner.kind == .extension, member.owner.has(attribute: "objc") { return selector }

        guard let type = declaredType(of: member.owner), type.kind == .class else { return nil }
        guard member.owner.kind == .class || !mayBeGeneric(type) else { return nil }
        let isImplied = requirement != nil || hierarchy(of: type).contains { $0.has(attribute: "objcMembers") }
        return isImplied ? selector : nil
    }

    /// The requirement of an Objective-C protocol that makes a member `@objc`. As on iOS, its class must adopt that.
    func requirement(metBy member: Member) -> Member? {
        let candidates = objectiveCRequirements(named: member.name).filter { matches(member, $0) }
        guard !candidates.isEmpty else { return nil }
        let adopted = allProtocols(of: member.owner)
        return candidates.first { candidate in adopted.contains { $0 === candidate.owner } }
    }

    private func matches(_ member: Member, _ requirement: Member) -> Bool {
        guard member.hasName(of: requirement), member.isAsync == requirement.isAsync else { return false }
        let results = [member, requirement].map { $0.type?.signatureKey ?? "Void" }
        let isOtherResult = results.contains("Void") || results.allSatisfy(Self.plainResults.contains)
        if member.isMethod, results[0] != results[1], isOtherResult, !usesAlias(member.type?.flatText, in: member) {
            return false
        }
        return zip(member.parameters, requirement.parameters).allSatisfy { own, required in
            own.signatureKey == required.signatureKey || usesAlias(own.type.flatText, in: member)
                || usesAlias(required.type.flatText, in: requirement)
        }
    }

    private func usesAlias(_ type: String?, in member: Member) -> Bool {
        !member.owner.isOfRuntime && type?.identifiers.contains(where: aliasNames.contains) == true
    }
}
