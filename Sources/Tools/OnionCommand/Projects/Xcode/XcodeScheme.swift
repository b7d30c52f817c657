import Foundation
import OnionDocuments

/// What an `.xcscheme` runs, and in which configuration.
struct XcodeScheme {
    let name: String
    let target: String?
    private let runConfiguration: String?
    private let testConfiguration: String?
    /// The targets that it tests, each with the tests that it skips.
    private var tests: [String: [String]] = [:]
    private var testPlans: [String] = []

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
        let action = root.child(named: "TestAction")
        runConfiguration = launch?["buildConfiguration"]
        testConfiguration = action?["buildConfiguration"]
        for testable in action?.child(named: "Testables")?.children ?? [] where testable["skipped"] != "YES" {
            guard let name = testable.child(named: "BuildableReference")?["BlueprintName"] else { continue }
            tests[name] = testable.child(named: "SkippedTests")?.children.compactMap { $0["Identifier"] } ?? []
        }
        let plans = action?.child(named: "TestPlans")?.children ?? []
        let home = path.parentFolder.parentFolder.parentFolder.parentFolder
        testPlans = (plans.filter { $0["default"] == "YES" } + plans).compactMap { $0["reference"] }.map {
            home.following($0.replacing("container:", with: ""))
        }
    }

    func configuration(forTests: Bool) -> String? { forTests ? testConfiguration : runConfiguration }

    /// Those of its default test plan, if it has one.
    func testedTargets() throws -> [String: [String]] {
        struct Plan: Decodable {
            struct Entry: Decodable {
                struct Reference: Decodable { let name: String }

                let target: Reference
                let enabled: Bool?
                let skippedTests: Names?
            }

            /// Swift Testing's are a tree, which is not read.
            struct Names: Decodable {
                let all: [String]

                init(from decoder: any Decoder) { all = (try? [String](from: decoder)) ?? [] }
            }

            let testTargets: [Entry]
        }
        guard let path = testPlans.first else { return tests }
        let entries = try JSONDocument(contentsOf: URL(typedPath: path)).decode(Plan.self).testTargets
        return Dictionary(entries.filter { $0.enabled != false }.map { ($0.target.name, $0.skippedTests?.all ?? []) }) {
            $1
        }
    }
}
