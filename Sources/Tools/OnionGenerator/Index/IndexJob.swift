import Foundation
import SwiftParser
import SwiftSyntax

/// Writes the index from which the rewriter learns the runtime's API.
struct IndexJob {
    let output: String
    /// Each is a module's, and has its name.
    let folders: [String]

    func run() throws {
        let modules = try folders.map { (name: URL(filePath: $0).lastPathComponent, trees: try trees(in: $0)) }
        let interfaces = modules.map { PublicInterface(of: $0.trees) }
        let methodNames = Set(interfaces.flatMap(\.extensionMethodNames))
        var lines = ["extension ModuleInterface {", "    package static let all: [ModuleInterface] = ["]
        var lists: [String] = []
        for (module, interface) in zip(modules, interfaces) {
            let literals = SelectorLiterals.all(in: module.trees)
            let selectors = literals.filter { $0.hasSuffix(":") || methodNames.contains($0) }.sorted()
            lines.append(
                "        ModuleInterface(name: \"\(module.name)\", reexports: \(interface.reexports), "
                    + "sentSelectors: \(selectors), declarations: of\(module.name)),")
            lists.append("private let of\(module.name): [ModuleInterface.Declaration] = [")
            for entry in interface.entries {
                lists.append(
                    "    ModuleInterface.Declaration(kind: .\(entry.kind), name: \"\(entry.name)\", "
                        + "memberNames: \"\(entry.memberNames.joined(separator: " "))\", text: \(entry.text.debugDescription)),"
                )
            }
            lists.append("]")
        }
        try (lines + ["    ]", "}"] + lists + [""]).joined(separator: "\n").write(ifChangedTo: output)
    }

    /// The sources, with the methods that the module's own job adds to its classes.
    private func trees(in folder: String) throws -> [SourceFileSyntax] {
        let files = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }
            .sorted().map { try SourceCopy(path: "\(folder)/\($0)") }
        let classes = AdoptingClass.all(in: DeclaredClass.all(in: files), adopting: ObjectiveCProtocol.all(in: files))
        for type in classes { type.addOverridableMethods() }
        return files.map { $0.isEdited ? Parser.parse(source: $0.text) : $0.tree }
    }
}

/// Finds the string literals that could be selectors.
private final class SelectorLiterals: SyntaxVisitor {
    private var found: Set<String> = []

    static func all(in trees: [SourceFileSyntax]) -> Set<String> {
        let visitor = SelectorLiterals(viewMode: .sourceAccurate)
        for tree in trees { visitor.walk(tree) }
        return visitor.found
    }

    override func visit(_ segment: StringSegmentSyntax) -> SyntaxVisitorContinueKind {
        let text = segment.content.text
        if text.first?.isLowercase == true, text.allSatisfy({ $0.isLetter || $0 == ":" }) { found.insert(text) }
        return .skipChildren
    }
}
