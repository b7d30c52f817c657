import Foundation
import OnionDocuments

/// What an `.xcscheme` runs, and in which configuration.
struct XcodeScheme {
    let name: String
    let target: String?
    let configuration: String?

    /// The shared schemes of some projects and workspaces. A damaged one gives a warning.
    static func all(in containers: [String], console: Console) -> [XcodeScheme] {
        containers.flatMap { $0.following("xcshareddata/xcschemes").entries }.compactMap { path in
            guard path.fileExtension == "xcscheme" else { return nil }
            do {
                return try XcodeScheme(at: path)
            } catch {
                console.warn("\(error)")
                return nil
            }
        }
    }

    init(at path: String) throws {
        let root = try Element(contentsOf: URL(typedPath: path))
        guard root.name == "Scheme" else { throw Problem("\(path):\(root.line): this is not an Xcode scheme") }
        let launch = root.child(named: "LaunchAction")
        let built = root.child(named: "BuildAction")?.child(named: "BuildActionEntries")?.children.first
        let owner = launch?.child(named: "BuildableProductRunnable") ?? built
        name = path.fileStem
        target = owner?.child(named: "BuildableReference")?["BlueprintName"]
        configuration = launch?["buildConfiguration"]
    }
}
