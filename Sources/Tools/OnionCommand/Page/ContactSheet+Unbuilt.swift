import OnionRewriteOrders

// What the page says of code that is not built.
extension ContactSheet {
    static let unbuiltStyleSheet: String = """
        .incomplete { color: #c76a00; }
        figcaption .incomplete { display: block; }
        header details { margin-top: 8px; font-size: 15px; }
        """

    /// The share of code that was built, which opens to every cause and its places.
    var codeSummary: String {
        guard code.unbuilt > 0 else { return "" }
        let causes = code.groups.map { group in
            let title = "\(group.lines.counting("line")): \(group.cause.text)"
            return details(title, lines: group.pieces.map { "\($0.place): \($0.effect)" })
        }
        return """
            <details><summary>\(code.shareBuilt) of \(code.lines.counting("line")) of Swift is built</summary>
            \(causes.joined(separator: "\n"))
            </details>
            """
    }

    /// The pieces that a screen ran on any device. Nil if there are none.
    func unbuiltList(for results: [ScreenResult]) -> String? {
        let pieces = results.flatMap(\.unbuilt).uniqued { $0 }
        guard !pieces.isEmpty else { return nil }
        return details("Ran \(pieces.count.counting("piece")) of unbuilt code", lines: pieces.map(\.summary))
    }

    func details(_ title: String, lines: [String]) -> String {
        """
        <details><summary>\(title.escapedForHTML)</summary>
        \(lines.map { "<pre>\(relative($0).escapedForHTML)</pre>" }.joined(separator: "\n"))
        </details>
        """
    }
}
