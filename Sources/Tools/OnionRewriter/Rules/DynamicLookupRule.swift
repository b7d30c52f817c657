import SwiftSyntax

/// Makes `sender.tag` work where `sender` is an `AnyObject`, on which iOS finds any class's Objective-C member.
///
/// It knows a value for an `AnyObject` only if a cast, a parameter or a property says so in writing.
struct DynamicLookupRule: Rule {
    let module: ModuleRewrite

    func apply() {
        for file in module.files {
            for access in file.all(MemberAccessExprSyntax.self) {
                guard let base = access.base, ["AnyObject", "AnyObject!"].contains(declaredType(of: base)),
                    !access.isInSelector
                else { continue }
                rewrite(access, base: base, in: file)
            }
        }
    }

    private func declaredType(of expression: ExprSyntax) -> String? {
        func unwrapped(_ inner: ExprSyntax) -> String? { declaredType(of: inner)?.filter { $0 != "?" && $0 != "!" } }
        switch expression.as(ExprSyntaxEnum.self) {
        case .optionalChainingExpr(let chain): return unwrapped(chain.expression)
        case .forceUnwrapExpr(let force): return unwrapped(force.expression)
        case .tupleExpr(let tuple):
            return tuple.flatText.hasSuffix(" as AnyObject)") && tuple.elements.count == 1 ? "AnyObject" : nil
        case .subscriptCallExpr(let call): return unwrapped(call.calledExpression) == "[AnyObject]" ? "AnyObject" : nil
        case .declReferenceExpr(let reference):
            return declaredType(ofVariable: reference) ?? declaredType(ofOwnProperty: reference)
        case .memberAccessExpr(let access):
            let name = access.declName.baseName.name
            guard name == "first" || name == "last" else { return declaredType(ofProperty: name) }
            return access.base.flatMap(unwrapped) == "[AnyObject]" ? "AnyObject?" : nil
        default: return nil
        }
    }

    /// Nil unless it is a parameter whose name the function never binds again, as `if let` would.
    private func declaredType(ofVariable reference: DeclReferenceExprSyntax) -> String? {
        let name = reference.baseName.text
        guard let function = reference.ancestors.lazy.compactMap({ $0.as(FunctionDeclSyntax.self) }).first,
            let type = function.signature.parameterClause.parameters.first(where: {
                ($0.secondName ?? $0.firstName).text == name
            })?.type,
            type.flatText.identifiers.last == "AnyObject"
        else { return nil }
        let isBoundAgain = Syntax(function).descendants.contains { node in
            node.as(IdentifierPatternSyntax.self)?.identifier.text == name
                || node.as(ClosureSignatureSyntax.self)?.tokens(viewMode: .sourceAccurate).contains { $0.text == name }
                    == true
        }
        return isBoundAgain ? nil : type.flatText
    }

    /// Of a property that the declaration around the name has.
    private func declaredType(ofOwnProperty reference: DeclReferenceExprSyntax) -> String? {
        let members = reference.ancestors.lazy.compactMap { $0.as(MemberBlockSyntax.self) }.first?.members ?? []
        let binding = members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.flatMap(\.bindings).first {
            $0.pattern.flatText == reference.baseName.text
        }
        guard let type = binding?.typeAnnotation?.type.flatText, type.hasPrefix("AnyObject") else { return nil }
        return reference.baseName.localDeclaration == nil ? type : nil
    }

    /// Nil unless all properties of this name agree.
    private func declaredType(ofProperty name: String) -> String? {
        let types = Set((module.graph.membersByName[name] ?? []).filter { !$0.isMethod }.map { $0.type?.flatText })
        guard types.count == 1, let type = types.first ?? nil, type.contains("AnyObject") else { return nil }
        return module.graph.runtime.members(named: name).contains { !$0.isMethod } ? nil : type
    }

    private func rewrite(_ access: MemberAccessExprSyntax, base: ExprSyntax, in file: SourceFile) {
        let name = access.declName.baseName.name
        let call = access.parent?.as(FunctionCallExprSyntax.self)
        let own = (module.graph.membersByName[name] ?? []).filter { module.graph.selector(of: $0) != nil }
        let candidates = (own + module.graph.runtime.members(named: name)).filter { member in
            member.owner.kind != .protocol && member.attributes.named("_spi") == nil && !member.isStatic
                && !member.isOverride && !member.isPrivate
                && !module.graph.mayBeGeneric(member.owner)
                && (module.graph.declaredType(of: member.owner)?.kind ?? .class) == .class
                && (call.map { member.isMethod && member.labels == $0.arguments.map { $0.label?.name ?? "_" } }
                    ?? (!member.isMethod && member.type != nil))
        }
        let chain = base.as(OptionalChainingExprSyntax.self)
        let object = chain?.expression ?? base
        func cast(to type: String) {
            file.insert("(", at: base.start)
            file.replace(object.end..<base.end, with: chain == nil ? " as! \(type))" : " as? \(type))?")
        }
        if call?.arguments.isEmpty == false, ["perform", "responds"].contains(name) {
            return cast(to: "Foundation.NSObject")
        }
        guard let first = candidates.first else { return rewriteNumber(access, base: base, in: file) }
        guard call == nil else {
            file.importModule(of: first.owner)
            return cast(to: first.owner.qualifiedName)
        }
        let reader = file.makeName()
        let goesOn = chain != nil && access.parent?.is(MemberAccessExprSyntax.self) == true
        file.insert(reader + "(", at: base.start)
        file.replace(object.end..<access.end, with: goesOn ? ")?" : ")")
        declare(reader, of: candidates.filter { $0.resultText == first.resultText }, in: file)
    }

    /// `NSNumber` is Foundation's own, so the runtime's index does not know its members.
    private func rewriteNumber(_ access: MemberAccessExprSyntax, base: ExprSyntax, in file: SourceFile) {
        let types = [
            "boolValue": "Bool", "intValue": "Int", "uintValue": "UInt", "int32Value": "Int32", "uint32Value": "UInt32",
            "int64Value": "Int64", "floatValue": "Float", "doubleValue": "Double",
        ]
        let name = access.declName.baseName.name
        guard let type = types[name] else { return }
        let reader = file.makeName()
        file.insert(reader + "(", at: base.start)
        file.replace((base.as(OptionalChainingExprSyntax.self)?.expression ?? base).end..<access.end, with: ")")
        file.append("import Foundation")
        file.append(
            "nonisolated private func \(reader)(_ object: AnyObject?) -> \(type)! { (object as? NSNumber ?? (object as? String).flatMap(Double.init).map(NSNumber.init(value:)))?.\(name) }"
        )
    }

    /// Objective-C goes by the name alone, so a typed constant can also be read as its raw value.
    private func declare(_ reader: String, of properties: [Member], in file: SourceFile) {
        let type = "(\(properties[0].resultText))"
        let cases = properties.map {
            "if let object = object as? \($0.owner.qualifiedName) { return .some(\($0.use(on: "object"))) }"
        }
        let head = "@preconcurrency @MainActor private func \(reader)"
        file.append("import UIKit")
        for property in properties { file.importModule(of: property.owner) }
        file.append("\(head)(_ object: AnyObject?) -> \(type)! { \(cases.joined(separator: "; ")); return nil }")
        file.append(
            "@_disfavoredOverload \(head)<Raw: Numeric>(_ object: AnyObject?) -> Raw! { let value: \(type)? = \(reader)(object); return (value as? any RawRepresentable)?.rawValue as? Raw }"
        )
    }
}
