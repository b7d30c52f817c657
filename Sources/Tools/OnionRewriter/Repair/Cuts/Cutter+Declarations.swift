import SwiftSyntax

// Attributes, conformances, members and types.
extension Cutter {
    /// SwiftUI's wrappers, which a structure can set without changing itself.
    private static let viewStateWrappers: Set<String> = [
        "State", "Binding", "AppStorage", "SceneStorage", "FocusState", "GestureState", "Parameter",
    ]

    func declarationCuts(_ node: Syntax) -> [Cut] {
        switch node.as(SyntaxEnum.self) {
        case .attribute(let attribute): return Self.attributeCuts(attribute)
        case .inheritedType(let entry): return inheritanceCuts(entry.type)
        case .initializerClause(let rawValue) where rawValue.parent?.is(EnumCaseElementSyntax.self) == true:
            return [Cut(replacing: rawValue, with: "", .value)]
        case .memberBlockItem(let item): return [Self.removal(of: item)]
        case .codeBlockItem(let item): return [Self.removal(of: item)]
        default: return []
        }
    }

    /// A class that loses its superclass gets the nearest one of UIKit's, and so stays a view or a view controller.
    func inheritanceCuts(_ entry: TypeSyntax) -> [Cut] {
        let removal = Cut(replacing: entry, with: "", .conformance)
        guard let scope = project.scope(around: entry, in: file), scope.kind == .class,
            entry.previousToken(viewMode: .sourceAccurate)?.tokenKind == .colon,
            let base = project.graph.hierarchy(of: scope).dropFirst(2).first(where: \.isOfRuntime)
        else { return [removal] }
        return [Cut(replacing: entry, with: base.name, .superclass), removal]
    }

    static func removal(of item: some SyntaxProtocol) -> Cut {
        var cut = Cut(replacing: item, with: "", .member)
        cut.lostNames = item.declaredNames
        return cut
    }

    /// An unknown property wrapper gets a stand-in. Any other attribute is dropped.
    static func attributeCuts(_ attribute: AttributeSyntax) -> [Cut] {
        let owner = attribute.parent?.parent
        var removal = Cut(replacing: attribute, with: "", .attribute)
        guard let variable = owner?.as(VariableDeclSyntax.self), let binding = variable.bindings.first else {
            return [removal]
        }
        let name = binding.pattern.flatText
        removal.lostNames = ["$" + name, "_" + name]
        let accessors = binding.accessorBlock?.accessors.as(AccessorDeclListSyntax.self)
        let isObserved = accessors?.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) } == true
        guard binding.accessorBlock == nil || isObserved, variable.bindingSpecifier.text == "var" else {
            return [removal]
        }
        // Only the wrapper knew the type, as with `@Environment(\.dismiss) var dismiss`. Without a wrapper, a private
        // property would make the memberwise initializer private.
        guard binding.typeAnnotation != nil || binding.initializer != nil else {
            var cut = Cut(replacing: attribute, with: "@_UnbuiltProperty(unset: ())", .value)
            cut.edits.append(Edit(inserting: ": \(UnbuiltCall.opaqueType)", at: binding.pattern.end))
            cut.lostNames = removal.lostNames + [name]
            cut.untypedVariables = [binding.pattern.start.utf8Offset]
            return [cut]
        }
        let isUnset = binding.initializer == nil && (attribute.arguments != nil || !isInitialized(name, of: variable))
        let wrapper = viewStateWrappers.contains(attribute.name) ? "@_UnbuiltState" : "@_UnbuiltProperty"
        var standIn = Cut(replacing: attribute, with: wrapper + (isUnset ? "(unset: ())" : ""), .attribute)
        standIn.lostNames = removal.lostNames
        return [standIn, removal]
    }

    /// Whether an initializer, written or memberwise, gives the property its first value.
    private static func isInitialized(_ name: String, of variable: VariableDeclSyntax) -> Bool {
        guard let group = variable.enclosingGroup, !variable.isInBody else { return true }
        let initializers = group.memberBlock.members.filter { $0.decl.is(InitializerDeclSyntax.self) }
        if initializers.isEmpty { return group.is(StructDeclSyntax.self) && variable.modifiers.access != "private" }
        return initializers.contains { initializer in
            initializer.tokens(viewMode: .sourceAccurate).contains {
                $0.name == name && $0.nextToken(viewMode: .sourceAccurate)?.text == "="
            }
        }
    }
}
