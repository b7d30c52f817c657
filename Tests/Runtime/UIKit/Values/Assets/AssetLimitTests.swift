import OnionDocuments
import OnionDrawing
import OnionTesting
import Testing
import UIKit

@MainActor
struct AssetLimitTests {
    /// The first bytes of files that say that they are 20,000 (0x4E20) pixels square.
    nonisolated static let headers: [(String, [UInt8])] = [
        ("png", Array(Bitmap(width: 1, height: 1)!.png().prefix(16)) + [0, 0, 0x4E, 0x20, 0, 0, 0x4E, 0x20]),
        (
            "jpg",
            [0xFF, 0xD8, 0xFF, 0xDB, 0, 67, 0] + [UInt8](repeating: 1, count: 64)
                + ([0xFF, 0xC0, 0, 11, 8, 0x4E, 0x20, 0x4E, 0x20, 1, 1, 0x11, 0] as [UInt8])
                + ([0xFF, 0xDA, 0, 8, 1, 1, 0, 0, 63, 0, 0x3F] as [UInt8])
        ),
        ("svg", Array(#"<svg xmlns="http://www.w3.org/2000/svg" width="10000" height="10000"/>"#.utf8)),
    ]

    @Test(arguments: headers)
    func `a picture of too many pixels is refused before it is decoded`(type: String, bytes: [UInt8]) throws {
        _ = TestDevice("iphone-8")
        let files = try TestBundle(
            ["A.xcassets/a.imageset/Contents.json": #"{"images": [{"filename": "a.\#(type)"}]}"#],
            binary: ["A.xcassets/a.imageset/a.\(type)": Data(bytes)])
        #expect(warning(from: files).contains("a.\(type): a picture of 20000 × 20000 pixels is beyond the limit"))
    }

    @Test(arguments: ["A.xcassets/a.imageset/Contents.json", "A.xcassets/a.imageset/a.png", "a.png"])
    func `a file over the limit is refused`(name: String) throws {
        let set = ["A.xcassets/a.imageset/Contents.json": #"{"images": [{"filename": "a.png"}]}"#]
        let files = try TestBundle((name == "a.png" ? [:] : set).merging([name: ""]) { $1 })
        truncate(files.bundle.bundlePath + "/" + name, DocumentLimits.fileBytes + 1)
        #expect(warning(from: files).hasSuffix("\(name): the file is larger than the limit of 50 MB"))
    }

    @Test(arguments: [
        (#""resizing": {"cap-insets": {"top": 1e300}}"#, "is not an inset"),
        (#""color": {"components": {"red": "nan"}}"#, "is not a colour level"),
        (#""color": {"components": {"red": 1e300}}"#, "is not a colour level"),
        ("<<<<<<< HEAD", "merge-conflict marker"), (#""scale": "2"#, "cut off"),
    ])
    func `a set with a fault is named with its line`(text: String, cause: String) throws {
        let files = try TestBundle(["A.xcassets/a.imageset/Contents.json": "{\"images\": [{\n\(text)}]}"])
        let warning = warning(from: files)
        #expect(warning.contains("Contents.json:2: ") && warning.contains(cause))
    }

    @Test func `links that lead in circles, and a scale that no screen has, still give the picture`() throws {
        let files = try TestBundle(
            ["A.xcassets/a.imageset/Contents.json": #"{"images": [{"filename": "a.png", "scale": "\#(Int.max)x"}]}"#],
            binary: ["A.xcassets/a.imageset/a.png": Data(Bitmap(width: 30, height: 30)!.png())])
        for name in "bcdef" { symlink(".", files.bundle.bundlePath + "/A.xcassets/\(name)") }
        #expect(UIImage(named: "a", in: files.bundle, compatibleWith: nil)?.cgImage?.width == 30)
    }

    private func warning(from files: TestBundle) -> String {
        RuntimeLog.capture { #expect(UIImage(named: "a", in: files.bundle, compatibleWith: nil) == nil) }.joined()
    }
}
