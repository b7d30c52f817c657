/// A `Package.swift`, as `swift package dump-package` describes it. That fetches and builds nothing.
struct PackageManifest: Decodable {
    struct Product: Decodable {
        let name: String
        let targets: [String]
    }

    /// One that the package has, or one that it turns on in a dependency.
    struct Trait: Decodable {
        let name: String
        let enabledTraits: [String]?
        let condition: Condition?
    }

    struct Dependency: Decodable {
        struct Source: Decodable {
            let identity: String
            /// From `.package(name:url:)`.
            let nameForTargetDependencyResolutionOnly: String?
            let path: String?
            let traits: [Trait]?
        }

        let fileSystem: [Source]?
        let sourceControl: [Source]?
        let registry: [Source]?

        var remote: Source? { (sourceControl ?? registry)?.first }
    }

    struct Resource: Decodable {
        struct Rule: Decodable {}

        let path: String
        let rule: [String: Rule]
    }

    struct Condition: Decodable {
        let platformNames: [String]?
        /// `debug` or `release`.
        let config: String?
        /// One of these must be on.
        let traits: [String]?
    }

    struct Setting: Decodable {
        struct Value: Decodable {
            let words: [String]

            init(from decoder: any Decoder) {
                words =
                    (try? [String: String](from: decoder))?["_0"].map { [$0] }
                    ?? (try? [String: [String]](from: decoder))?["_0"] ?? []
            }
        }

        let tool: String
        let kind: [String: Value]
        let condition: Condition?
    }

    /// `{"product": ["Name", "package", …, condition]}`. A `target` or a `byName` has no package.
    struct Link: Decodable {
        private struct Part: Decodable {
            let text: String?
            let condition: Condition?

            init(from decoder: any Decoder) {
                text = try? String(from: decoder)
                condition = try? Condition(from: decoder)
            }
        }

        let name: String?
        let package: String?
        let condition: Condition?

        init(from decoder: any Decoder) throws {
            let parts = try [String: [Part?]](from: decoder).values.joined().compactMap(\.self)
            name = parts.first?.text
            package = parts.dropFirst().first?.text
            condition = parts.last?.condition
        }
    }

    struct Version: Decodable {
        let number: String

        private enum CodingKeys: String, CodingKey { case number = "_version" }
    }

    struct Module: Decodable {
        let name: String
        let type: String
        let path: String?
        let publicHeadersPath: String?
        let exclude: [String]?
        let sources: [String]?
        let resources: [Resource]?
        let dependencies: [Link]
        let settings: [Setting]?
        let pluginUsages: [Link]?
    }

    let name: String
    let toolsVersion: Version
    let swiftLanguageVersions: [String]?
    let defaultLocalization: String?
    let traits: [Trait]?
    let products: [Product]
    let dependencies: [Dependency]
    let targets: [Module]
}
