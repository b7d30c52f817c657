import Foundation
import OnionDocuments
import Testing

@testable import OnionCommand

struct ResolveTests {
    private static let unknown = String(repeating: "0", count: 39) + "1"

    /// Each pin has three lines, and the first starts on line 2: its opening, its address, its revision.
    private static func pins(_ pins: [(address: String, revision: String)], version: Int = 2) -> String {
        let key = version == 1 ? "repositoryURL" : "location"
        let list = pins.map {
            "{\n\"\(key)\": \($0.quoted),\n\"state\": {\"branch\": null, \"revision\": \($1.quoted)}}"
        }
        let field = "\"pins\": [\n\(list.joined(separator: ",\n"))]"
        return "{\(version == 1 ? "\"object\": {\(field)}" : field), \"version\": \(version)}"
    }

    /// Makes the repository `Dough` beside the project, and returns it with the first of its two commits.
    private func repository(beside space: Workspace) throws -> (address: String, revision: String) {
        try space.write(libraryManifest("Dough"), to: "../Dough/Package.swift")
        try space.write("pinned", to: "../Dough/Sources/Dough/Dough.swift")
        let script = """
            cd "$1" && git init -q && git add . && git commit -qm 1 && git rev-parse HEAD &&
            echo later > Sources/Dough/Dough.swift && git commit -qam 2
            """
        let people = ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"].map { ("GIT_" + $0, "a") }
        let variables = people + [("PATH", ProcessInfo.processInfo.environment["PATH"] ?? "")]
        let path = space.folder.path.following("../Dough")
        let git = try ChildProcess(
            "sh", ["-c", script, "sh", path], environment: Dictionary(uniqueKeysWithValues: variables))
        let output = String(decoding: git.readAllOutput(), as: UTF8.self)
        try #require(git.wait() == .exited(0), "\(output)")
        return (path, output.trimmingCharacters(in: .newlines))
    }

    @Test(arguments: [
        (1, "Shop.xcodeproj/project.xcworkspace/xcshareddata/swiftpm"), (2, "All.xcworkspace/xcshareddata/swiftpm"),
        (3, "."),
    ])
    func `the pinned commit is fetched into the cache, where other commands find it`(version: Int, place: String)
        async throws
    {
        let space = try Workspace(["Sources/Shop/Shop.swift": "", "Shop/Shop.swift": ""])
        let pin = try repository(beside: space)
        if version == 3 {
            let arguments = """
                name: "Shop", dependencies: [.package(url: "https://example.invalid/Dough.git", from: "1.0.0")],
                targets: [.target(name: "Shop", dependencies: ["Dough"])]
                """
            try space.write(manifest(arguments), to: "Package.swift")
        } else {
            var project = XcodeFixture()
            project.target("Shop", phases: ["Frameworks": [project.product("Dough", from: pin.address)]])
            try space.write(project.text, to: "Shop.xcodeproj/project.pbxproj")
            try space.write(workspace(of: "Shop.xcodeproj"), to: "All.xcworkspace/contents.xcworkspacedata")
        }
        #expect(try await space.onion("resolve", ".").errors.contains("there is no Package.resolved"))
        try space.write(Self.pins([pin], version: version), to: place + "/Package.resolved")
        #expect(
            space.inputs().absences.first?.hasPrefix("the package dough is not fetched. Run: onion resolve '/") == true)

        let before = try FileManager.default.subpathsOfDirectory(atPath: space.folder.path).sorted()
        // As in a git hook.
        space.variables = ["GIT_DIR=\(space.folder.path)/.git", "GIT_INDEX_FILE=\(space.folder.path)/index"]
        let run = try await space.onion("resolve", ".")
        #expect(run.status == 0 && run.output == "Fetched 1 package.\n", "\(run.errors)")
        #expect(try FileManager.default.subpathsOfDirectory(atPath: space.folder.path).sorted() == before)

        try FileManager.default.removeItem(atPath: pin.address)
        #expect(try await space.onion("resolve", ".").output == "Fetched 0 packages; 1 already in the cache.\n")
        let inputs = space.inputs()
        #expect(inputs.modules.map(\.isDependency) == [true, false] && inputs.absences.isEmpty)
        #expect(try String(contentsOfFile: #require(inputs.sources.first), encoding: .utf8) == "pinned")
    }

    /// Version 0 of git's protocol gives out no commit by its hash.
    @Test(arguments: [0, 2])
    func `a pin that fails is named at its line, and the others are fetched`(gitProtocol: Int) async throws {
        let space = try Workspace()
        let pin = try repository(beside: space)
        let pins = [
            (pin.address + "-gone", pin.revision), (pin.address, Self.unknown), ("file://" + pin.address, pin.revision),
        ]
        try space.write(Self.pins(pins), to: "Package.resolved")
        space.variables = [
            "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=protocol.version", "GIT_CONFIG_VALUE_0=\(gitProtocol)",
        ]
        let run = try await space.onion("resolve", "Package.resolved")
        #expect(run.status == 2 && run.output == "Fetched 1 package; 2 failed.\n")
        #expect(run.errors.contains(/Package.resolved:3: .* of dough-gone cannot be fetched: .*not appear to be a git/))
        #expect(run.errors.contains(/Package.resolved:6: .*the repository has no commit 0+1/))
        #expect(space.cache.folder.path.entries.map(\.fileName) == ["dough-\(pin.revision).package"])
    }

    @Test(arguments: [
        ("--upload-pack=x", unknown, 6), ("ext::x", unknown, 6), ("fd::3", unknown, 6), ("ssh://-oX/a", unknown, 6),
        ("git@-oX:a", unknown, 6), ("other://a/b", unknown, 6), ("../a", unknown, 6), ("/a\nb", unknown, 6),
        ("/a", "--orphan", 7), ("/a", "main", 7), ("/a", "../../" + unknown.dropFirst(6), 7),
    ])
    func `an address or a revision that git could take for something else is refused`(
        address: String, revision: String, line: Int
    ) throws {
        let text = Self.pins([("git@example.invalid:Dough.git", Self.unknown), (address, revision)])
        let space = try Workspace(["Package.resolved": text])
        let file = try PackagePins(contentsOf: space.folder.path + "/Package.resolved")
        #expect(file.pins.map(\.identity) == ["dough"] && file.faults.map(\.line) == [line])
    }

    @Test func `a package's name cannot lead out of the cache`() throws {
        let space = try Workspace(["Package.resolved": Self.pins([("https://example.invalid/a/..", Self.unknown)])])
        let file = try PackagePins(contentsOf: space.folder.path + "/Package.resolved")
        #expect(file.pins.map(\.entryName) == ["__-\(Self.unknown).package"])
    }

    @Test(arguments: [
        ("{\"pins\": [],\n\"version\": 4}", #":2: "version" must be 1, 2 or 3"#),
        ("{\n<<<<<<< HEAD\n}", ":2: a merge-conflict marker"), (#"{"version": 2}"#, #":1: "pins" must hold the list"#),
    ])
    func `a damaged file ends with 2, and claims nothing`(text: String, message: String) async throws {
        let run = try await Workspace(["Package.swift": "", "Package.resolved": text]).onion("resolve", ".")
        #expect(run.status == 2 && run.output.isEmpty && run.errors.contains("Package.resolved" + message))
    }
}
