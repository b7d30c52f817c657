import Foundation
import OnionDocuments
import Testing

struct JSONDocumentTests {
    private struct Anything: Decodable {
        let unused: Int?
    }

    @Test func `an error in an array has the line of its own element`() throws {
        let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).json")
        defer { try? FileManager.default.removeItem(at: file) }
        let text = #"""
            {"list": [
              {"unused": 1, "note": "a \" ], {", "more": [1, 2]},
              {"unused": 2},
              {"unused": "three"}]}
            """#
        try Data(text.utf8).write(to: file)
        let error = #expect(throws: DocumentError.self) {
            try JSONDocument(contentsOf: file).decode([String: [Anything]].self)
        }
        #expect(error?.line == 4)
    }

    @Test func `a file that is cut off anywhere says so, at its last line`() throws {
        let text = #"""
            {"a": [-1.5e-3, 31, true, false, null], // One.
            /* Two. */ "é\"\u00e9": {'b': "}"},
            "c": 12}
            """#
        let bytes = Array(text.utf8)
        #expect(try fault(in: bytes) == nil)
        for count in 1..<bytes.count {
            let part = bytes.prefix(count)
            let error = try fault(in: Array(part))
            #expect(
                error?.cause == .cutOff && error?.line == part.split(separator: UInt8(ascii: "\n")).count,
                "\(String(decoding: part, as: UTF8.self)) gives \(error as Any)")
        }
    }

    @Test(arguments: [
        (#""a": tru"#, "boolean expected"), (#""a" 2"#, "':' expected"), (#""a": 1 "b": 2"#, "',' expected"),
        (#""a": [1}"#, "',' expected"), ("“a”: 1", "quoted object property name expected"),
        (",", "quoted object property name expected"), (#""a": / 2"#, "expected comment"),
        ("} x", "text after its end"), (#""a": "C:\users""#, "invalid string sequence"),
        (#""a": 0x0x"#, "number expected"), (#""a": 1.2.3"#, "number expected"), (#""a": 12pt"#, "number expected"),
    ])
    func `a syntax error is reported at its own line, with its cause`(text: String, cause: String) throws {
        let error = try #require(try fault(in: Array("{\"list\": [1, 2,], /* c */\n\(text)\n}".utf8)))
        #expect(error.cause == .malformed && error.line == 2 && error.message.contains(cause), "\(error)")
    }

    @Test func `a value of the wrong type is reported at its line`() throws {
        let error = try #require(try fault(in: Array("{\"a\": 1,\n\"unused\": \"two\"}".utf8)))
        #expect(error.cause == .badValue && error.line == 2 && error.message.hasPrefix("at unused: "))
    }

    @Test(arguments: [(256, nil), (257, DocumentError.Cause.limit), (100_000, .limit)])
    func `values may be nested 256 deep`(depth: Int, cause: DocumentError.Cause?) throws {
        let text = String(repeating: #"{"a":"#, count: depth) + "1" + String(repeating: "}", count: depth)
        #expect(try fault(in: Array(text.utf8))?.cause == cause)
    }

    private func fault(in bytes: [UInt8]) throws -> DocumentError? {
        let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).json")
        try Data(bytes).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        do {
            _ = try JSONDocument(contentsOf: file).decode(Anything.self)
            return nil
        } catch {
            return error
        }
    }
}
