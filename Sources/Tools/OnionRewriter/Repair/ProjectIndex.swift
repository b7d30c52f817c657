import SwiftSyntax

/// What the module and its dependencies declare, as the user wrote it.
final class ProjectIndex {
    /// Types that are often called to convert a value, and that have an empty one.
    static let plainValueTypes: Set<String> = [
        "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64", "Double", "Float",
        "CGFloat", "TimeInterval", "String", "Bool", "Data",
    ]
    private static let classesWithEmptyValues: Set<String> = [
        "UIView", "UIViewController", "UIColor", "UIImage", "UIFont", "UIBarButtonItem",
    ]
    /// A designated initializer of each of UIKit's classes, whose arguments need no thought.
    private static let plainArguments: [String: String] = [
        "UITableViewCell": "style: .default, reuseIdentifier: nil",
        "UICollectionView": "frame: .zero, collectionViewLayout: UICollectionViewFlowLayout()",
        "UITableView": "frame: .zero, style: .plain", "UITextView": "frame: .zero, textContainer: nil",
        "UIView": "frame: .zero", "UIViewController": "nibName: nil, bundle: nil",
    ]
    private static let standardProtocols: Set<String> = [
        "Codable", "Decodable", "Encodable", "Equatable", "Hashable", "Comparable", "Identifiable", "Sendable", "Error",
        "CustomStringConvertible",
    ]
    private static let refinements: [String: Set<String>] = [
        "Codable": ["Decodable", "Encodable"], "Hashable": ["Equatable"], "Comparable": ["Equatable"],
        "NSSecureCoding": ["NSCoding"],
    ]

    let graph: TypeGraph
    let files: [SourceFile]
    private let declarationsByFile: [[TypeDeclaration]]

    /// The names of all types, members, cases and globals.
    private(set) lazy var declaredNames: Set<String> = Self.names(declaredIn: allFiles)
    /// The same without the stand-ins of dependencies.
    private(set) lazy var ownNames: Set<String> = Self.names(
        declaredIn: allFiles.filter { !$0.text.words.contains(StandIns.namespacePrefix + ($0.module ?? "")) })
    /// The functions that have generic parameters, and so take any argument.
    private lazy var genericFunctions: Set<String> = Set(
        allFiles.flatMap { $0.all(FunctionDeclSyntax.self) }.filter { $0.genericParameterClause != nil }.map(
            \.name.name))

    /// The module's files, and then those of its dependencies.
    let allFiles: [SourceFile]

    init(_ sources: ModuleSources) {
        files = sources.files
        declarationsByFile = files.map(TypeDeclaration.all)
        graph = TypeGraph(declarationsByFile.joined() + sources.imported, files: files, runtime: sources.runtime)
        var seen: Set<ObjectIdentifier> = []
        allFiles = files + sources.imported.map(\.file).filter { seen.insert(ObjectIdentifier($0)).inserted }
    }

    private static func names(declaredIn files: [SourceFile]) -> Set<String> {
        let nodes = files.flatMap { file in
            file.nodes.filter { $0.is(DeclSyntax.self) || $0.is(EnumCaseElementSyntax.self) }
        }
        return Set(nodes.filter { !$0.isInBody }.flatMap(\.ownNames))
    }

    /// Whether a function or type of the project's or the runtime's is likely to tell the types of its arguments.
    func knowsParameters(of name: String, in file: SourceFile) -> Bool {
        guard name.isCapitalized else {
            return !genericFunctions.contains(name)
                && (ownNames.contains(name) || graph.runtime.declaresFunction(name))
        }
        let type = graph.declarations.first { $0.name == name && $0.kind != .extension }
        return type.map { !$0.hasGenericParameters && ownNames.contains(name) }
            ?? graph.runtime.declaresType(name)
            || ["CGRect", "CGSize", "CGPoint"].contains(name)
    }

    var hasSwiftUI: Bool { graph.runtime.extraFrameworks.contains("SwiftUI") }

    /// The innermost type or extension around a node.
    func scope(around node: some SyntaxProtocol, in file: SourceFile) -> TypeDeclaration? {
        declarationsByFile[file.number].last { $0.kind != .alias && $0.contains(node) }
    }

    /// The type and its extensions, in this module.
    func parts(of scope: TypeDeclaration) -> [TypeDeclaration] {
        guard let type = graph.declaredType(of: scope) else { return extensions(of: scope.name) }
        return graph.parts(of: type).filter { $0.file.module == scope.file.module }
    }

    /// The module's extensions of a type that is not its own.
    func extensions(of name: String) -> [TypeDeclaration] {
        declarationsByFile.joined().filter { $0.kind == .extension && $0.name == name }
    }

    /// All that a type inherits and adopts, by name, known or not.
    func ancestorNames(of scope: TypeDeclaration) -> [String] {
        guard let type = graph.declaredType(of: scope) else { return [scope.name] + scope.inherited }
        let hierarchy = graph.hierarchy(of: type)
        return (hierarchy.flatMap(graph.parts) + hierarchy.flatMap(graph.protocols)).flatMap(\.inherited)
    }

    /// Whether a type is, or inherits from, a class that is not the project's.
    func hasForeignAncestor(_ scope: TypeDeclaration) -> Bool {
        guard let type = graph.declaredType(of: scope), let root = graph.hierarchy(of: type).last else { return true }
        if type.kind == .protocol {
            return type.isOfRuntime || graph.protocols(of: type).contains(where: \.isOfRuntime)
        }
        guard !root.isOfRuntime, root.kind == .class, let parent = root.inherited.first else { return root.isOfRuntime }
        return !Self.standardProtocols.contains(parent)
            && graph.resolve(parent, in: root.outer, file: root.file).isEmpty
    }

    func hasEmptyValue(_ name: String, in file: SourceFile, standIns: StandIns) -> Bool {
        guard name.isCapitalized, let type = graph.resolve(name, in: nil, file: file).first, !type.hasGenericParameters
        else { return false }
        let hierarchy = graph.hierarchy(of: type)
        return hierarchy.last?.inherited.first.flatMap(standIns.baseClass)?.hasPrefix("UI") == true
            || hierarchy.contains { $0.isOfRuntime && Self.classesWithEmptyValues.contains($0.name) }
    }

    /// `T`, if the type around a node has a property of this name that is declared as `T!`.
    func unwrappedType(ofProperty name: String, around node: some SyntaxProtocol, in file: SourceFile) -> String? {
        guard let type = scope(around: node, in: file).flatMap(graph.declaredType) else { return nil }
        let property = graph.hierarchy(of: type).filter { !$0.isOfRuntime }.flatMap(\.members).first { $0.name == name }
        return property?.type?.as(ImplicitlyUnwrappedOptionalTypeSyntax.self)?.wrappedType.flatText
    }

    /// A call that can take the place of a failed `super.init(…)` or `self.init(…)`. Nil if none is likely to compile.
    func plainInitializerCall(
        on receiver: String, around node: some SyntaxProtocol, in file: SourceFile, standIns: StandIns
    ) -> String? {
        guard let scope = scope(around: node, in: file) else { return nil }
        guard let name = receiver == "super" ? scope.inherited.first : scope.name else { return nil }
        let base = standIns.baseClass(of: name) ?? name
        let hierarchy = graph.resolve(base, in: scope.outer, file: file).first.map(graph.hierarchy) ?? []
        guard hierarchy.first?.isOfRuntime != false else { return nil }
        return "\(receiver).init(\(hierarchy.lazy.compactMap { Self.plainArguments[$0.name] }.first ?? ""))"
    }

    /// Whether an entry of an inheritance clause brings a protocol or class with it.
    func adopting(_ entry: String, implies name: String, in file: SourceFile) -> Bool {
        let written = entry.identifiers
        let types = written.flatMap { graph.resolve($0, in: nil, file: file) }.filter { $0.kind == .protocol }
        let all = written + (types + types.flatMap(graph.protocols)).flatMap { [$0.name] + $0.inherited }
        return all.contains { $0 == name || Self.refinements[$0]?.contains(name) == true }
    }

    /// The dependency that declares a public type of this name.
    func module(exporting name: String) -> String? {
        graph.declarations.first { $0.qualifiedName == name && $0.kind != .extension && $0.isExported }?.file.module
    }
}
