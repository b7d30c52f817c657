/// What `onion diff` writes: a page, and a summary in Markdown for a pull request.
struct DiffReport {
    /// GitHub refuses a comment of more than 65,536 characters.
    private static let markdownLimit: Int = 60_000
    private static let viewsInMarkdown: Int = 5
    /// Marks a summary as ours, and so as safe to replace.
    static let signature: String = "<!-- onion diff -->"

    let changes: [PictureChange]
    let sameCount: Int

    /// `2 changed, 1 added, 40 unchanged`.
    var summary: String {
        let counts = PictureChange.Kind.allCases.map { kind in (changes.count { $0.kind == kind }, kind.rawValue) }
        return (counts.filter { $0.0 > 0 } + [(sameCount, "unchanged")]).map { "\($0) \($1)" }.joined(separator: ", ")
    }

    var markdown: String {
        var lines = [Self.signature, "### Screens: \(summary)", ""]
        var length = 0
        for (index, change) in changes.enumerated() {
            let more = change.views.count - Self.viewsInMarkdown
            let entry =
                ["- \(Self.code(change.name)): \(change.kind == .changed ? change.summary : change.kind.rawValue)"]
                + change.views.prefix(Self.viewsInMarkdown).map { "  - " + Self.code($0) }
                + (more > 0 ? ["  - and \(more) more"] : [])
            length += entry.joined(separator: "\n").utf8.count + 1
            guard length < Self.markdownLimit else {
                lines.append("- and \(changes.count - index) more, which the page shows")
                break
            }
            lines += entry
        }
        return lines.joined(separator: "\n") + "\n"
    }

    var html: String {
        let tags = PictureChange.Kind.allCases.map(\.rawValue).filter { kind in
            changes.contains { $0.kind.rawValue == kind }
        }
        let devices = changes.compactMap(Self.device).uniqued { $0 }
        let filters = PageFilters(
            menus: [("device", "All devices", devices.map { ($0, $0) })], switches: tags.count > 1 ? tags : [])
        return Page(
            title: "Changes", facts: summary, filters: changes.isEmpty ? nil : filters,
            body: changes.map(section).joined(separator: "\n")
        ).html
    }

    private static func device(of change: PictureChange) -> String? {
        change.name.split(separator: ".").dropFirst().first.map(String.init)
    }

    private func section(for change: PictureChange) -> String {
        let attributes = PageFilters.attributes(["device": Self.device(of: change) ?? "", "tags": change.kind.rawValue])
        let figures = change.pictures.map { role, width, height in
            let link = change.fileName(role).asLink
            let scale = width > height ? 720 / Double(width) : 400 / Double(width)
            return """
                <figure \(attributes) style="--width: \((Double(width) * scale).compactText); --height: \((Double(height) * scale).compactText)">\
                <a class="plain" href="\(link)"><img src="\(link)" loading="lazy" alt="\(role)"></a><figcaption>\(role.capitalized)</figcaption></figure>
                """
        }
        let views = change.views.map { "<li>\($0.escapedForHTML)</li>" }.joined()
        return """
            <section class="several"><h2>\(change.name.escapedForHTML)</h2>
            <p class="origin">\((change.kind == .changed ? change.summary : change.kind.rawValue).escapedForHTML)</p>
            <div class="row">\(figures.joined())\(views.isEmpty ? "" : "<ul class=\"moves\">\(views)</ul>")</div></section>
            """
    }

    /// Within a code span, the user's text is neither markup, nor a link, nor a mention.
    private static func code(_ text: String) -> String { "`" + text.printable.replacing("`", with: "'") + "`" }
}
