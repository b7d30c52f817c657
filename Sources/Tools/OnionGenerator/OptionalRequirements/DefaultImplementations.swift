import SwiftSyntax

/// Writes the extension that makes a protocol's requirements optional.
///
/// Swift calls it where the class that adopts the protocol has no method of that name. The object may still respond to
/// the selector, so the message is sent if it does. Otherwise the result is the default.
struct DefaultImplementations {
    let adopted: ObjectiveCProtocol

    func addToCopy() throws {
        for (index, requirement) in adopted.requirements.enumerated() where requirement.comment.isOptional {
            let name = "_\(adopted.name)_\(index)"
            let hasValue = requirement.property != nil || requirement.method?.signature.returnClause != nil
            guard !hasValue || requirement.comment.defaultBody != nil else {
                throw DeclarationError(
                    "an optional requirement with a value needs a '// default:' comment", at: requirement.declaration,
                    in: adopted.file)
            }
            let members =
                try requirement.method.map { try text(of: $0, requirement, name: name) }
                ?? requirement.property.map { text(of: $0, requirement, name: name) } ?? ""
            adopted.file.append(MemberTables.imports)
            adopted.file.append("\(requirement.attributes)extension \(adopted.name) {\n\(members)\n}")
        }
    }

    private func text(of method: FunctionDeclSyntax, _ requirement: ObjectiveCProtocol.Requirement, name: String) throws
        -> String
    {
        let signature = method.signature
        let selector = requirement.comment.selector
        guard selector.count(where: { $0 == ":" }) == signature.parameters.count + (signature.isAsync ? 1 : 0) else {
            throw DeclarationError("\(selector) needs a colon for each argument", at: method, in: adopted.file)
        }
        declare(name, selector: selector, isAsync: signature.isAsync)
        let values = signature.forwardedValues
        let send = signature.isAsync ? "await call.sendAsync" : "call.send"
        return """
                public func \(method.name.text)\(signature.flatText) {
                    if let call = \(name).call(on: self) { return \(send)([\(values.joined(separator: ", "))]) }
                    return \(signature.callPrefix)\(method.defaultName)(\(signature.arguments(values)))
                }

                @_spi(OnionRuntime) public func \(method.defaultName)\(signature.flatText) {
            \(located(requirement))
                }
            """
    }

    private func text(of property: PatternBindingSyntax, _ requirement: ObjectiveCProtocol.Requirement, name: String)
        -> String
    {
        let key = requirement.comment.selector
        let type = property.typeAnnotation?.type.flatText ?? ""
        var setter = ""
        declare(name, selector: key, isAsync: false)
        if property.accessorBlock?.flatText.contains("set") == true {
            declare(name + "_set", selector: "set\(key.prefix(1).uppercased())\(key.dropFirst()):", isAsync: false)
            setter = "set { if let call = \(name)_set.call(on: self) { call.send([newValue]) as Void } }"
        }
        return """
                public var \(property.pattern.flatText): \(type) {
                    get {
                        if let call = \(name).call(on: self) { return call.send([]) }
            \(located(requirement, prefix: "return "))
                    }
                    \(setter)
                }
            """
    }

    private func declare(_ name: String, selector: String, isAsync: Bool) {
        adopted.file.append("private let \(name) = OptionalMethod(\"\(selector)\", isAsync: \(isAsync))")
    }

    /// The default, such that the compiler reports an error in it at its comment.
    private func located(_ requirement: ObjectiveCProtocol.Requirement, prefix: String = "") -> String {
        guard let body = requirement.comment.defaultBody else { return "" }
        let line = adopted.file.line(of: requirement.declaration) - body.split(separator: "\n").count
        return "#sourceLocation(file: \(adopted.file.path.debugDescription), line: \(line))\n\(prefix)\(body)\n"
            + "#sourceLocation()"
    }
}

/// A mistake in the runtime's sources, in the form of a compiler's error.
struct DeclarationError: Error, CustomStringConvertible {
    let description: String

    init(_ message: String, at node: some SyntaxProtocol, in file: SourceCopy) {
        description = "\(file.path):\(file.line(of: node)): \(message)"
    }
}
