import Foundation
import SwiftParser
import SwiftSyntax
import Testing

@testable import OnionGenerator

/// What the generated code does is tested with the runtime. These are about the copies themselves.
final class ModuleJobTests {
    private let folder = FileManager.default.temporaryDirectory.appending(path: "generator-\(UUID())").path

    init() throws { try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(atPath: folder) }

    private func generate(_ files: [String: String]) throws {
        for (name, text) in files {
            try text.write(toFile: "\(folder)/\(name).swift", atomically: true, encoding: .utf8)
        }
        try ModuleJob(name: "Kit", folder: folder, sources: files.keys.sorted().map { "\(folder)/\($0).swift" }).run()
    }

    private func copy(of name: String) throws -> String {
        try String(contentsOfFile: "\(folder)/\(name)+Copy.swift", encoding: .utf8)
    }

    /// Where the compiler would report an error in a name.
    private func place(of name: String, inCopyOf file: String) throws -> String? {
        let tree = Parser.parse(source: try copy(of: file))
        try #require(!tree.hasError)
        return tree.tokens(viewMode: .sourceAccurate).first { $0.text == name }.map { token in
            let place = token.startLocation(converter: SourceLocationConverter(fileName: "copy", tree: tree))
            return "\(URL(filePath: place.presumedFile).lastPathComponent):\(place.presumedLine)"
        }
    }

    @Test func `only public instance properties get a row, and only settable ones a setter`() throws {
        try generate([
            "Dial": """
            open class Dial: NSObject {
                open var value: Int = 0
                public private(set) var turns: Int = 0
                public var isAtRest: Bool { true }
                public static var count: Int = 0
                var hidden: Int = 0
            }
            """
        ])
        let rows = try copy(of: "Dial").matches(of: /Member\("(\w+)", [^,)]+(, set)?/)
        #expect(rows.map { $0.1 + ($0.2 == nil ? "" : "=") } == ["value=", "turns", "isAtRest"])
    }

    @Test func `an open member moves into its class, and every line keeps its file and number`() throws {
        try generate([
            "Dial": """
            open class Dial: NSObject {
                open var value: Int = 0 {
                    didSet { redraw() }
                }
            }
            let afterClass = 1
            """,
            "Dial+Turning": """
            extension Dial {
                /// Turns it.
                open func turn() {
                    click()
                }
                func stays() {}
            }
            """,
        ])
        #expect(try place(of: "redraw", inCopyOf: "Dial") == "Dial.swift:3")
        #expect(try place(of: "click", inCopyOf: "Dial") == "Dial+Turning.swift:4")
        #expect(try place(of: "afterClass", inCopyOf: "Dial") == "Dial.swift:6")
        #expect(try place(of: "click", inCopyOf: "Dial+Turning") == nil)
        #expect(try place(of: "stays", inCopyOf: "Dial+Turning") == "Dial+Turning.swift:6")
    }

    @Test(arguments: [
        ("// optional: dialValue:", "func value(of dial: Dial) -> Int", "needs a '// default:' comment"),
        ("// optional: dialDidTurn", "func didTurn(_ dial: Dial)", "needs a colon for each argument"),
    ])
    func `a wrong comment on a requirement is an error at its line`(comment: String, method: String, cause: String) {
        let error = #expect(throws: DeclarationError.self) {
            try self.generate(["Dial": "public protocol DialDelegate {\n\(comment)\n\(method)\n}"])
        }
        #expect(error?.description.hasPrefix("\(folder)/Dial.swift:3: ") == true)
        #expect(error?.description.hasSuffix(cause) == true)
    }

    @Test func `an edit leaves the copies of other files alone, so that they are not compiled again`() throws {
        var files = ["Dial": "open class Dial { open var a = 0 }", "Knob": "open class Knob { open var b = 0 }"]
        try generate(files)
        let (dial, old) = ("\(folder)/Dial+Copy.swift", Date(timeIntervalSince1970: 1000))
        try FileManager.default.setAttributes([.modificationDate: old], ofItemAtPath: dial)
        files["Knob"] = "open class Knob { open var c = 0 }"
        try generate(files)
        #expect(try FileManager.default.attributesOfItem(atPath: dial)[.modificationDate] as? Date == old)
        #expect(try copy(of: "Knob").contains(#"Member("c""#))
    }
}
