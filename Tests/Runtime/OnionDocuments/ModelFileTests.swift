import Foundation
import OnionDocuments
import Testing

struct ModelFileTests {
    func root(of files: [String: String]) throws -> Element? {
        let folder = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).xcdatamodeld")
        defer { try? FileManager.default.removeItem(at: folder) }
        for (name, text) in files {
            let file = folder.appending(path: name)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data(text.utf8).write(to: file)
        }
        return try ModelFile.root(ofModelAt: folder)
    }

    @Test(arguments: [
        ("text", "contents:1: the file is not XML"), ("<a/>", "contents:1: this is not a Core Data model"),
        ("<model>\n<entity/></model>", "contents:2: the entity has no name"),
        (
            "<model><entity name='A'/>\n<entity name='A'/></model>",
            "contents:2: there is already an entity A, on line 1"
        ),
        (
            "<model><entity name='A' parentEntity='B'/>\n<entity name='B' parentEntity='B'/></model>",
            "contents:2: the entity B inherits from itself"
        ),
        (
            String(repeating: "<model>", count: 545),
            "contents:1: the XML elements are nested deeper than the limit of 544"
        ),
    ])
    func `a damaged model is refused with its line`(text: String, message: String) {
        let error = #expect(throws: DocumentError.self) { try root(of: ["contents": text]) }
        #expect(error?.description.hasSuffix(message) == true, "\(error as Any)")
    }
}
