import Foundation
import OnionDocuments
import Testing

@testable import OnionCommand

/// The files of a project besides its storyboards, as editors, merges and accidents leave them.
struct ProjectFileTests {
    @Test(
        arguments: [
            ("", .utf8), ("\u{FEFF}", .utf8), ("\u{FEFF}", .utf16LittleEndian), ("\u{FEFF}", .utf16BigEndian),
        ] as [(String, String.Encoding)], ["\n", "\r\n"])
    func `encodings, marks and line ends do not change the result`(form: (String, String.Encoding), lineEnd: String)
        throws
    {
        let space = try Workspace.pizzeria()
        let files = [
            "Pizzeria.xcodeproj/project.pbxproj": pizzeriaProject.replacing("Pizza App", with: "ピザ"),
            "Shared.xcconfig": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = DEBUG;\n// Größe\nMARKETING_VERSION = 2 // now\n",
            "App/Info.plist": """
            <?xml version="1.0" encoding="UTF-16"?>
            <plist><!-- Größe --><dict><key>Name</key><string>$(PRODUCT_NAME)
            ü</string></dict></plist>
            """,
            "A.strings": "/* Größe */\n\"名前\" = \"Grüß\";\n",
            "B.xcstrings": "{\n" + #""strings": {"名前": {"localizations": {"de": {"stringUnit": {"value": "ü"}}}}}}"#,
        ]
        for (name, text) in files {
            let data = try #require((form.0 + text.replacing("\n", with: lineEnd)).data(using: form.1))
            try data.write(to: space.folder.appending(path: name))
        }
        let app = try #require(space.inputs().targets.last)
        let info = InfoPlist.contents(for: app, console: Console())
        #expect(app.module.defines == ["DEBUG", "OVEN"] && info["CFBundleShortVersionString"] as? String == "2")
        #expect(info["Name"] as? String == "ピザ\nü")
        var tables = StringTables(console: Console())
        for name in ["A.strings", "B.xcstrings"] { _ = tables.add(space.folder.path + "/" + name, language: "de") }
        #expect(["A.strings", "B.strings"].map { tables["de"][$0]?["名前"] as? String } == ["Grüß", "ü"])
    }

    @Test(
        arguments: [
            ("A.xcconfig", "A = 1\n<<<<<<< HEAD\nB = 1\n=======\nB = 2\n>>>>>>> b\n", 2, .mergeConflict),
            ("A.xcconfig", "A = 1\n#include \"a.xcconfig\"\n", 2, .cycle),
            ("A.xcconfig", String(repeating: "#include? \"Gone.xcconfig\"\n", count: 101), 101, .limit),
            // Line 21 would make it 2²⁰ bytes long.
            ("A.xcconfig", "A = x\n" + String(repeating: "A = $(inherited)$(A)\n", count: 60), 21, .limit),
            ("A.plist", "<plist>\n<dict>\n<key>a</key><stri", 3, .cutOff),
            ("A.plist", "\n<!DOCTYPE plist [<!ENTITY a \"b\">]>\n<plist><string>&a;</string></plist>", 2, .entities),
            ("A.plist", "<plist>\n" + String(repeating: "<array>", count: 5000) + "</plist>", 2, .malformed),
            ("A.strings", "\"a\" = \"b\";\n<<<<<<< HEAD\n", 2, .mergeConflict),
            ("A.json", "{\n\"a\": 1,\n\"b\":\n", 3, .cutOff), ("A.json", "{\r\n<<<<<<< HEAD\r\n}", 2, .mergeConflict),
        ] as [(String, String, Int, DocumentError.Cause)])
    func `a damaged file is refused at its line`(name: String, text: String, line: Int, cause: DocumentError.Cause)
        throws
    {
        let error = try refusal(of: name, in: Workspace([name: text]))
        #expect(error?.file.fileName == name && error?.line == line && error?.cause == cause)
    }

    @Test(arguments: ["A.xcconfig", "A.plist", "A.strings", "A.json"])
    func `a file over the limit, a pipe and bytes that are no text are refused`(name: String) throws {
        let space = try Workspace([name: ""])
        let path = space.folder.path + "/" + name
        try Data([0x61, 0x0A, 0xE9, 0x0A]).write(to: URL(fileURLWithPath: path))
        #expect(refusal(of: name, in: space).map { [$0.line == 2, $0.cause == .encoding] } == [true, true])
        truncate(path, DocumentLimits.fileBytes + 1)
        #expect(refusal(of: name, in: space)?.cause == .limit)
        unlink(path)
        mkfifo(path, 0o600)
        #expect(refusal(of: name, in: space)?.cause == .unreadable)
    }

    @Test func `settings that branch at each of many steps come to an end`() {
        let steps = (0..<60).map { ("A\($0)", "$(A\($0 + 1):lower)$(A\($0 + 1):upper)") }
        #expect(BuildSettings(Dictionary(uniqueKeysWithValues: steps))["A0"] == nil)
    }

    @Test func `damaged resources are named, and the screens are still shown`() async throws {
        let space = try Workspace.pizzeria()
        try space.write("<<<<<<< HEAD\n", to: "Shared.xcconfig")
        try space.write("{\n" + #""strings": {"a": {"localizations": {"../de": {}}}}}"#, to: "Kit/Words.xcstrings")
        let run = try await space.onion("layout", ".", "--no-build", "--format", "json")
        #expect(run.status == 0 && run.names == ["Main"])
        #expect(run.errors.contains("Shared.xcconfig:1: a merge-conflict marker"))
        #expect(run.errors.contains(#"Words.xcstrings:2: "../de" is not a language code"#))
    }

    private func refusal(of name: String, in space: Workspace) -> DocumentError? {
        let path = space.folder.path + "/" + name
        var settings = BuildSettings()
        defer { withExtendedLifetime(space) {} }
        return #expect(throws: DocumentError.self) {
            switch name.fileExtension {
            case "xcconfig": try ConfigurationFile.apply(path, to: &settings)
            case "json": _ = try JSONDocument(contentsOf: URL(fileURLWithPath: path)).decode([String: Int].self)
            default: _ = try PropertyList.dictionary(at: path)
            }
        }
    }
}
