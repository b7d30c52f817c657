import SwiftSyntax

/// What Objective-C knows of a declaration, and Swift on Linux has no words for. It stands in comments above that.
///
///     // optional: tableView:heightForRowAtIndexPath:
///     // default: tableView.rowHeight
///     func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat
///
/// The default is a function's body, and goes on in comments that are indented further. A declaration that is not
/// optional says `// selector:`.
struct SelectorComment {
    let selector: String
    let isOptional: Bool
    /// Nil if there is nothing to do.
    let defaultBody: String?

    init?(above declaration: DeclSyntax) {
        let lines: [Substring] = declaration.leadingTrivia.compactMap { piece in
            if case .lineComment(let text) = piece { text.dropFirst("// ".count) } else { nil }
        }
        func text(after key: String) -> String? {
            guard let index = lines.firstIndex(where: { $0.hasPrefix(key) }) else { return nil }
            let more = lines[(index + 1)...].prefix { $0.hasPrefix(" ") }
            return ([lines[index].dropFirst(key.count)] + more).joined(separator: "\n")
        }
        let optional = text(after: "optional: ")
        guard let selector = optional ?? text(after: "selector: ") else { return nil }
        self.selector = selector
        self.isOptional = optional != nil
        self.defaultBody = text(after: "default: ")
    }
}
