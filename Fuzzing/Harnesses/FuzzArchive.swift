import Foundation

/// The input is an HTTP archive and the body of a request, with a form feed between them.
func fuzz(_ input: Data) {
    input.save(asParts: ["a.har", "body"])
    input.expectLocatedError {
        let archive = try ArchiveFolder(of: ["a.har"], console: Console())
        defer { withExtendedLifetime(archive) {} }
        var answers = try StoredAnswers(in: archive.path)
        let body = FileManager.default.contents(atPath: "body")
        for (method, path) in [("GET", "list?b=2&a=1"), ("GET", "old"), ("POST", "graph")] {
            guard let url = URL(string: "https://shop.example/" + path) else { continue }
            _ = answers.take(method: method, url: url, body: method == "POST" ? body : nil)?.url.withoutSecrets
        }
    }
}
