import Foundation
import OnionDocuments
import OnionRewriteOrders

/// Runs a `Package.swift` with `swift package dump-package`. That takes seconds, so the result is kept in the cache.
struct ManifestLoader {
    /// What the toolchain calls itself.
    private static let toolchain: Result<Data, any Error> = Result {
        let scratch = try ScratchFolder.temporary()
        defer { withExtendedLifetime(scratch) {} }
        return try ChildProcess("swiftc", ["--version"], environment: scratch.toolEnvironment).readAllOutput()
    }

    let folder: String
    let cache: BuildCache
    /// How long the manifest may run. It is a program, and may never end.
    var seconds: Double = 120

    private var file: String { folder.following("Package.swift") }

    func load() throws -> PackageManifest {
        let paths = ([file] + folder.entries.filter { FileKind(of: $0) == .manifest }).uniqued(by: \.fileName)
        let manifests = try paths.map { try ManifestText(contentsOf: $0) }
        let description: Data
        if manifests.contains(where: \.readsFiles) {
            description = try describe(manifests)
        } else {
            let entry = try cache.entry(named: key(for: manifests) + ".build") { scratch in
                try describe(manifests).replaceFile(at: scratch.appending(path: "manifest.json"))
                return scratch
            }
            description = try Data(projectFile: entry.appending(path: "manifest.json"))
        }
        do {
            return try JSONDecoder().decode(PackageManifest.self, from: description)
        } catch {
            throw Problem("\(file): cannot read the package description that this version of Swift gives: \(error)")
        }
    }

    private func key(for manifests: [ManifestText]) throws -> String {
        var hash = ContentHash()
        hash.add(try Self.toolchain.get())
        // The description has the absolute paths of local dependencies.
        hash.add(folder.realPath)
        for manifest in manifests {
            for field in [manifest.path.fileName, manifest.adapted] + manifest.variables { hash.add(field) }
        }
        return hash.text
    }

    private func describe(_ manifests: [ManifestText]) throws -> Data {
        let scratch = try ScratchFolder.temporary()
        defer { withExtendedLifetime(scratch) {} }
        // A copy lies at the package's own path below this folder, so taking the prefix off gives the true paths.
        let prefix = manifests.contains(where: \.needsAdapting) ? scratch.url.path.realPath.child("copy") : nil
        let package = (prefix ?? "") + folder.realPath
        if prefix != nil { try copy(manifests, to: package) }
        let words = ["--package-path", package, "--scratch-path", scratch.url.path.child("build"), "dump-package"]
        let process = try ChildProcess("swift", ["package"] + words, environment: scratch.toolEnvironment)
        guard let output = process.readAllOutput(within: seconds) else {
            throw Problem("\(file): the manifest did not finish in \(seconds.compactText) s")
        }
        let text = String(decoding: output, as: UTF8.self)
        let lines = (prefix.map { text.replacing($0, with: "") } ?? text).split(separator: "\n")
        // Warnings come on the same pipe.
        guard process.wait() == .exited(0), let start = lines.firstIndex(of: "{"), let end = lines.lastIndex(of: "}"),
            start < end
        else {
            let placed = lines.filter { $0.contains(/\.swift:\d+:\d+: error/) }
            let causes = placed.isEmpty ? lines.filter { $0.contains("error") } : placed
            throw Problem("\(file): the manifest cannot be read:\n" + causes.prefix(5).joined(separator: "\n"))
        }
        return Data(lines[start...end].joined(separator: "\n").utf8)
    }

    /// The adapted manifests, beside links to the files that they may look at.
    private func copy(_ manifests: [ManifestText], to package: String) throws {
        try FileManager.default.createDirectory(atPath: package, withIntermediateDirectories: true)
        for manifest in manifests {
            try Data(manifest.adapted.utf8).write(to: URL(fileURLWithPath: package.child(manifest.path.fileName)))
        }
        for entry in folder.entries where FileKind(of: entry) != .manifest {
            try FileManager.default.createSymbolicLink(
                atPath: package.child(entry.fileName), withDestinationPath: entry.realPath)
        }
    }
}
