/// A build phase or a plugin that writes Swift. Onion runs none, so what it would declare is missing.
package struct CodeGenerator: Codable, Equatable, Sendable {
    /// The names under which well-known generators put their output, by a word of their own names.
    private static let knownNames: [String: [String]] = [
        "swiftgen": ["L10n", "Asset", "FontFamily", "ColorName", "StoryboardScene", "StoryboardSegue"],
        "rswift": ["R", "_R"], "r.swift": ["R", "_R"], "sourcery": [], "needle": ["registerProviderFactories"],
        "apollo": [], "protoc": [], "openapi": [], "gyb": [], "xcstringstool": [], "shark": ["Shark"],
    ]

    /// `the build phase "SwiftGen"`.
    package let title: String
    /// The files that it says it writes.
    package let outputs: [String]
    /// Names that its output is known to declare.
    package let names: [String]

    /// - Parameter text: What may name its tool: a script, or a plugin's name.
    package init(title: String, outputs: [String], text: String) {
        let stems = outputs.compactMap { $0.split(separator: "/").last?.split { ".+".contains($0) }.first }
        self.title = title
        self.outputs = outputs
        names =
            (Self.knownNames.filter { text.lowercased().contains($0.key) }.flatMap(\.value) + stems.map(String.init))
            .sorted()
    }

    package static func namesKnownTool(_ text: String) -> Bool {
        knownNames.keys.contains(where: text.lowercased().contains)
    }

    /// Nil for a plugin that only checks or formats code.
    package static func plugin(named name: String) -> CodeGenerator? {
        let isChecker = ["lint", "format", "docc", "onionrewrite"].contains(where: name.lowercased().contains)
        return isChecker ? nil : CodeGenerator(title: "the plugin \(name)", outputs: [], text: name)
    }
}
