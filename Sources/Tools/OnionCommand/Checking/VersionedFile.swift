import Foundation
import OnionDocuments
import OnionHost

/// Reads the JSON files that are Onion's own, each of which starts with the version of its format.
enum VersionedFile {
    static let version: Int = 1

    private struct Head: Decodable {
        let version: Int?
    }

    static func open(_ path: String) throws -> JSONDocument {
        let document = try JSONDocument(contentsOf: URL(typedPath: path))
        let found = try document.decode(Head.self).version
        guard found == version else {
            let cause = found.map { "its format is version \($0), and this onion reads" } ?? "it needs"
            throw document.error(at: ["version"], "\(cause) \"version\": \(version)")
        }
        return document
    }
}
