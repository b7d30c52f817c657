import SwiftOperators
import SwiftParser
import SwiftSyntax

/// Swift source with its syntax tree. It never changes, so the rounds of a build share it.
final class ParsedText {
    let bytes: [UInt8]
    let tree: SourceFileSyntax
    private var nodesByType: [ObjectIdentifier: Any] = [:]

    let nodes: [Syntax]
    private(set) lazy var lines: SourceLocationConverter = SourceLocationConverter(fileName: "", tree: tree)
    /// The text of each of its tokens.
    private(set) lazy var words: Set<String> = Set(tree.tokens(viewMode: .sourceAccurate).map(\.text))
    /// The same tree with operators grouped by precedence. Every token has the position that it has in `tree`.
    private(set) lazy var folded: Syntax = OperatorTable.standardOperators.foldAll(tree) { _ in }

    /// The name of each variable at the top level.
    private(set) lazy var globalVariables: [String: TokenSyntax] = Dictionary(
        tree.statements.compactMap { $0.item.as(VariableDeclSyntax.self) }.flatMap(\.bindings)
            .flatMap(\.pattern.boundNames).map { ($0.name, $0) }
    ) { first, _ in first }

    init(_ bytes: [UInt8]) {
        self.bytes = bytes.starts(with: [0xef, 0xbb, 0xbf]) ? Array(bytes.dropFirst(3)) : bytes
        tree = self.bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
        nodes = Syntax(tree).descendants
    }

    func all<Node: SyntaxProtocol>(_ type: Node.Type) -> [Node] {
        if let known = nodesByType[ObjectIdentifier(type)] as? [Node] { return known }
        let found = nodes.compactMap { $0.as(type) }
        nodesByType[ObjectIdentifier(type)] = found
        return found
    }

    /// The token of the folded tree at an offset, or the one after it if there is only white space.
    func token(at offset: Int) -> TokenSyntax? {
        let position = AbsolutePosition(utf8Offset: offset)
        guard let token = folded.token(at: position) else { return folded.lastToken(viewMode: .sourceAccurate) }
        return position < token.end ? token : token.nextToken(viewMode: .sourceAccurate) ?? token
    }
}
