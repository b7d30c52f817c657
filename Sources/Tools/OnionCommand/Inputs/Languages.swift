import OnionFoundation

/// Decides which languages a run is about.
enum Languages {
    static let all: String = "all"

    /// Fills in `all`, and warns of each language that the app lacks.
    ///
    /// - Parameter app: Nil if nothing but storyboards and xibs was given.
    static func chosen(by words: [String], in app: BundleLocalizations?, console: Console) -> [String] {
        for word in words where word != all && word != LanguageChoice.pseudoCode {
            if let app, !app.has(word) {
                console.warn(
                    "--language \(word): the app has no such localization, so it runs in \(app.development). "
                        + "It has: \(app.names.listed(upTo: 20))")
            } else if app == nil, LanguageTag(word).language != "en" {
                console.warn("--language \(word): no translations were given, so the text stays as it is")
            }
        }
        return words.flatMap { $0 == all ? app?.names ?? ["en"] : [$0] }.uniqued { $0 }
    }
}
