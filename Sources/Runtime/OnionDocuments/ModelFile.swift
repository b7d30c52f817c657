import Foundation

/// Finds and reads the XML of a Core Data model.
package enum ModelFile {
    /// The checked `<model>` of one version, or of the current version of a folder of them. Nil if there is none.
    package static func root(ofModelAt url: URL) throws(DocumentError) -> Element? {
        guard let file = contents(ofModelAt: url) else { return nil }
        let root = try Element(contentsOf: file)
        do { try ModelCheck.check(root) } catch { throw error.located(in: file.relativePath) }
        return root
    }

    private static func contents(ofModelAt url: URL) -> URL? {
        let manager = FileManager.default
        let own = url.appending(path: "contents")
        if manager.fileExists(atPath: own.path) { return own }
        let note = (try? Data(projectFile: url.appending(path: ".xccurrentversion"))).flatMap {
            try? PropertyListSerialization.propertyList(from: $0, format: nil) as? [String: String]
        }
        let versions = ((try? manager.contentsOfDirectory(atPath: url.path)) ?? []).filter {
            $0.hasSuffix(".xcdatamodel")
        }
        let current = versions.first { $0 == note?["_XCCurrentVersionName"] } ?? versions.max()
        return current.map { url.appending(path: $0).appending(path: "contents") }
    }
}
