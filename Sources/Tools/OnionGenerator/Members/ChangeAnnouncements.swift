import SwiftSyntax

/// Has a class's setters call `MemberChange`, on which key-value observing and appearance proxies rest.
struct ChangeAnnouncements {
    let part: ClassPart

    func addToCopy() {
        for property in part.properties where property.hasSetter { announce(property) }
        for member in part.members {
            if let method = member.as(FunctionDeclSyntax.self) { announceIfSetterForState(method) }
            if let initializer = member.as(InitializerDeclSyntax.self) { announceEnd(of: initializer) }
        }
    }

    private func announce(_ property: PublicProperty) {
        let will = "MemberChange.willSet(\"\(property.key)\", of: self)"
        let did = "defer { MemberChange.didSet(\"\(property.key)\", of: self) }"
        if let setter = property.accessor("set") {
            // The superclass's setter announces the change for an override that calls it.
            guard !property.isOverride || !setter.description.contains("super.\(property.name) =") else { return }
            return insert(" \(will); \(did); _ = ();", after: setter.leftBrace)
        }
        guard !property.isOverride else { return }
        var missing = ""
        for (kind, code) in [("willSet", will), ("didSet", "\(did); _ = ()")] {
            if let body = property.accessor(kind) {
                insert(" \(code);", after: body.leftBrace)
            } else {
                missing += " \(kind) { \(code) } "
            }
        }
        if let block = property.binding.accessorBlock {
            insert(missing, after: block.leftBrace)
        } else {
            insert(" {\(missing)}", after: property.declaration)
        }
    }

    /// A method such as `setTitleColor(_:for:)` is a property with a value for each state, and proxies take it too.
    private func announceIfSetterForState(_ method: FunctionDeclSyntax) {
        let parameters = Array(method.signature.parameterClause.parameters)
        guard method.modifiers.isPublic, !method.modifiers.isStatic, !method.modifiers.has("override"),
            method.name.text.hasPrefix("set"), let body = method.body, parameters.count > 1,
            parameters.dropFirst().allSatisfy({ Self.isState($0.type) })
        else { return }
        let names = parameters.map { ($0.secondName ?? $0.firstName).text }
        let arguments = zip(parameters, names).map { $0.firstName.text == "_" ? $1 : "\($0.firstName.text): \($1)" }
        let variant = "MemberChange.variant(\(names.dropFirst().joined(separator: ", ")))"
        let replay = "{ $0.\(method.name.text)(\(arguments.joined(separator: ", "))) }"
        let call = "MemberChange.didCall(\"\(method.name.text)\", of: self, for: \(variant), replay: \(replay))"
        insert(" defer { \(call) }; _ = ();", after: body.leftBrace)
    }

    /// The kinds of argument by which Apple's appearance methods tell their values apart.
    private static func isState(_ type: TypeSyntax) -> Bool {
        ["State", "Metrics", "Position", "Style", "Segment", "Icon"].contains(where: type.trimmedDescription.hasSuffix)
    }

    /// What `init(coder:)` sets comes from the app's storyboard, which `NSCoder.fill` tells from the defaults.
    private func announceEnd(of initializer: InitializerDeclSyntax) {
        guard initializer.description.contains("super.init("), let last = initializer.body?.statements.last,
            initializer.signature.parameterClause.parameters.first?.firstName.text != "coder"
        else { return }
        insert("; MemberChange.didInitialize(self)", after: last)
    }

    private func insert(_ code: String, after node: some SyntaxProtocol) {
        part.file.insert(code, after: node)
        part.file.append(MemberTables.imports)
    }
}
