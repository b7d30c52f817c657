import Synchronization

/// The image and colour sets of a bundle's `.xcassets` folders, which are read as Xcode saves them.
struct AssetCatalog: Sendable {
    private static let catalogs: Mutex<[URL: AssetCatalog]> = Mutex([:])

    /// By name and extension, as in `Icons/back.imageset`.
    private var folders: [String: URL] = [:]
    /// The resolved paths of the folders that have been read, to stop at a cycle of symbolic links.
    private var groups: Set<String> = []

    static func of(_ bundle: Bundle) -> AssetCatalog {
        catalogs.withLock { catalogs in
            if let known = catalogs[bundle.bundleURL] { return known }
            var catalog = AssetCatalog()
            for folder in entries(of: bundle.resourceURL ?? bundle.bundleURL) where folder.pathExtension == "xcassets" {
                catalog.index(ProjectFiles.original(of: folder), prefix: "")
            }
            catalogs[bundle.bundleURL] = catalog
            return catalog
        }
    }

    /// - Parameter kind: `imageset` or `colorset`.
    func set(named name: String, kind: String) -> (folder: URL, contents: AssetSet)? {
        folders["\(name).\(kind)"].flatMap { folder in AssetSet(in: folder).map { (folder, $0) } }
    }

    private mutating func index(_ group: URL, prefix: String) {
        guard groups.insert(group.resolvingSymlinksInPath().path).inserted else { return }
        for entry in Self.entries(of: group) where entry.lastPathComponent != "Contents.json" {
            let name = entry.lastPathComponent
            if ["imageset", "colorset"].contains(entry.pathExtension) {
                folders[prefix + name] = folders[prefix + name] ?? entry
            } else if !entry.pathExtension.hasSuffix("set") {
                let isNamespace = AssetSet(in: entry)?.properties?.providesNamespace == true
                index(entry, prefix: isNamespace ? "\(prefix)\(name)/" : prefix)
            }
        }
    }

    private static func entries(of folder: URL) -> [URL] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return names.filter { !$0.hasPrefix(".") }.sorted().map { folder.appendingPathComponent($0) }
    }
}
