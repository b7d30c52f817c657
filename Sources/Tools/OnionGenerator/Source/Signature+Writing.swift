import SwiftSyntax

extension SyntaxProtocol {
    /// The node's text on one line, without comments.
    var flatText: String { flatText(spelling: \.text) }

    func flatText(spelling: (TokenSyntax) -> String) -> String {
        var text = ""
        var last = positionAfterSkippingLeadingTrivia
        for token in tokens(viewMode: .sourceAccurate) {
            text += (token.positionAfterSkippingLeadingTrivia > last ? " " : "") + spelling(token)
            last = token.endPositionBeforeTrailingTrivia
        }
        return text
    }
}

extension AttributeListSyntax {
    /// The text of those with one of these names, each followed by a space.
    func text(of names: String...) -> String {
        compactMap { $0.as(AttributeSyntax.self) }.filter { names.contains($0.attributeName.trimmedDescription) }
            .map { $0.flatText + " " }.joined()
    }
}

extension FunctionParameterSyntax {
    /// Its name in the body.
    var name: String { (secondName ?? firstName).text }
    var isInOut: Bool { type.firstToken(viewMode: .sourceAccurate)?.text == "inout" }
}

extension FunctionSignatureSyntax {
    var parameters: [FunctionParameterSyntax] { Array(parameterClause.parameters) }
    var isAsync: Bool { effectSpecifiers?.asyncSpecifier != nil }

    /// What a call needs before it.
    var callPrefix: String { (effectSpecifiers?.throwsClause == nil ? "" : "try ") + (isAsync ? "await " : "") }

    /// The parameters, passed on by their names.
    var forwardedValues: [String] { parameters.map { ($0.isInOut ? "&" : "") + $0.name } }

    /// The arguments of a call, with their labels.
    func arguments(_ values: [String]) -> String {
        zip(parameters, values).map { $0.firstName.text == "_" ? $1 : "\($0.firstName.text): \($1)" }
            .joined(separator: ", ")
    }
}

extension SourceCopy {
    /// Adds code that runs as the module is loaded.
    func runAtLoad(_ code: String, named name: String) {
        append(MemberTables.imports)
        append(
            """
            private enum \(name) {
                @section(".init_array") @used
                private static let run: @convention(c) () -> Void = { \(code) }
            }
            """)
    }

    func line(of node: some SyntaxProtocol) -> Int {
        SourceLocationConverter(fileName: path, tree: tree).location(for: node.positionAfterSkippingLeadingTrivia).line
    }
}
