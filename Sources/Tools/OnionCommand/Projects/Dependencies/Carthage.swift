/// Finds the sources of the frameworks that Carthage builds. Its binaries are of no use here.
enum Carthage {
    /// The folder with the `Cartfile`, for a path inside Carthage's folder.
    static func root(of path: String) -> String? {
        path.ancestors.first { $0.fileName == "Carthage" }?.parentFolder
    }

    /// The checkouts that may have the sources of a binary. That of its name comes first.
    static func checkouts(forBinary path: String) -> [String] {
        let all = root(of: path)?.following("Carthage/Checkouts").entries ?? []
        return all.filter { $0.fileName == path.fileStem } + all.filter { $0.fileName != path.fileStem }
    }

    /// Carthage builds from Xcode projects, at the top of a checkout or one folder down.
    static func projects(in checkout: String) -> [String] {
        let entries = checkout.entries
        return (entries + entries.flatMap(\.entries)).filter { FileKind(of: $0) == .xcodeProject }
    }
}
