import Foundation
import OnionDocuments

/// The text of a `Package.swift`, and the changes that make it give here what it gives in Xcode.
struct ManifestText {
    /// Xcode runs a manifest on the Mac, whatever the package is built for.
    private static let conditionsOnMac: KeyValuePairs<String, Bool> = [
        "os(macOS)": true, "os(OSX)": true, "os(Linux)": false, "canImport(Darwin)": true,
        "canImport(ObjectiveC)": true, "_runtime(_ObjC)": true, "canImport(Glibc)": false,
    ]

    let path: String
    let adapted: String
    private let original: String

    init(contentsOf path: String) throws {
        self.path = path
        original = try TextFile(contentsOf: URL(typedPath: path)).text
        let isCurrent = original.contains(/(?i)swift-tools-version\s*:\s*(?:[4-9]|\d\d)/)
        let isSwift3 = !isCurrent && original.contains(/Package\s*\(/) && !original.contains(".target(")
        adapted = isSwift3 ? Self.modernized(original, in: path.parentFolder) : Self.asOnMac(original)
    }

    var needsAdapting: Bool { adapted != original }

    /// Whether its result may depend on other files, and so cannot be kept.
    var readsFiles: Bool { original.contains(/FileManager|gitInformation|contentsOfFile|(?:String|Data)\(contentsOf/) }

    /// The environment variables that it may read, with their values.
    var variables: [String] {
        guard original.contains("environment") || original.contains("getenv") else { return [] }
        return ProcessInfo.processInfo.environment.filter { original.contains($0.key) }.map { "\($0)=\($1)" }.sorted()
    }

    /// Every line keeps its number.
    private static func asOnMac(_ text: String) -> String {
        text.split(separator: "\n", omittingEmptySubsequences: false).map { line in
            let code = line.drop(while: \.isWhitespace)
            if code.hasPrefix("import Darwin") { return "import Glibc" }
            guard code.hasPrefix("#if") || code.hasPrefix("#elseif") else { return String(line) }
            return conditionsOnMac.reduce(String(line)) { $0.replacing($1.key, with: "\($1.value)") }
        }.joined(separator: "\n")
    }

    /// SwiftPM no longer runs the manifests of Swift 3. Their targets came from the layout of the sources: a module
    /// for each folder, or one with the package's name.
    private static func modernized(_ text: String, in folder: String) -> String {
        let name = text.firstMatch(of: /name\s*:\s*"([^"]+)"/).map { String($0.1) } ?? folder.realPath.fileName
        let root = ["Sources", "Source", "src", "srcs"].first { folder.child($0).isFolder } ?? "Sources"
        let entries = folder.child(root).entries
        let modules =
            entries.contains { FileKind(of: $0) == .swift }
            ? [(name, root)] : entries.filter(\.isFolder).map { ($0.fileName, root.child($0.fileName)) }
        let targets = modules.map { ".target(name: \($0.debugDescription), path: \($1.debugDescription))" }
        return """
            // swift-tools-version:5.0
            import PackageDescription
            let package = Package(name: \(name.debugDescription), targets: [\(targets.joined(separator: ", "))])
            """
    }
}
