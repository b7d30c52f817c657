import Foundation

/// The frame of every page that Onion writes. It is one file, and loads nothing but its pictures.
struct Page {
    /// Marks a page as ours, and so as safe to replace.
    static let signature: String = #"<meta name="generator" content="Onion">"#

    private static let eagerCount: Int = 60
    private static let loader: String = """
        const loader = new IntersectionObserver(entries => {
          for (const {target, isIntersecting} of entries)
            if (isIntersecting) { target.src = target.dataset.src; loader.unobserve(target); }
        }, {rootMargin: "1200px"});
        for (const image of document.querySelectorAll("img[data-src]")) loader.observe(image);
        """

    let title: String
    /// Plain text.
    let facts: String
    /// HTML, under the facts.
    var details: String = ""
    var styleSheets: [String] = []
    let filters: PageFilters?
    let body: String

    /// A browser loads every picture of a page that is a file, whatever its `loading` says. So a script loads all but the first.
    private var deferringPictures: String {
        let parts = body.components(separatedBy: "<img src=")
        let rest = parts.dropFirst(Self.eagerCount + 1).map { "<img data-src=" + $0 }
        return parts.prefix(Self.eagerCount + 1).joined(separator: "<img src=") + rest.joined()
    }

    var html: String {
        """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        \(Self.signature)
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>\(title) · Onion</title>
        <style>
        \(([Self.styleSheet] + styleSheets).joined(separator: "\n"))
        </style>
        </head>
        <body>
        <header><h1>\(title)</h1><p>\(facts.escapedForHTML)</p>\(details)</header>
        \(filters?.form ?? "")
        \(filters == nil ? body : deferringPictures)
        \(filters == nil ? "" : "<script>\n\(PageFilters.script)\n\(Self.loader)\n</script>")
        </body>
        </html>

        """
    }
}

extension String {
    /// A file's name as an address on a page.
    var asLink: String {
        addingPercentEncoding(withAllowedCharacters: CharacterSet(charactersIn: "-._").union(.alphanumerics)) ?? ""
    }
}
