import Foundation
import OnionDocuments
import Testing

struct ElementParserTests {
    let xml = storyboard(controller("a", "title='Café 店 🍕'", view: "<string key='text'>one\ntwo</string>"))

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian], ["\n", "\r\n", "\r"])
    func `encodings, marks and line ends do not change the result`(encoding: String.Encoding, lineEnd: String) throws {
        for mark in encoding == .utf8 ? ["", "\u{FEFF}"] : ["\u{FEFF}"] {
            let data = try #require((mark + xml.replacingOccurrences(of: "\n", with: lineEnd)).data(using: encoding))
            #expect(try read(data).root == read(xml).root)
        }
    }

    @Test(arguments: [(String.Encoding.isoLatin1, 4), (.utf16LittleEndian, 1)])
    func `another encoding is refused at its line, with the fix`(encoding: String.Encoding, line: Int) throws {
        let title = encoding == .isoLatin1 ? "Café" : "Cafe"
        let data = try #require(storyboard(controller("a", "title='\(title)'")).data(using: encoding))
        let error = try #require(failure(data))
        #expect(error.cause == .encoding && error.line == line && error.message.contains("as UTF-8"))
    }

    @Test func `blank lines before the declaration are skipped, and counted`() throws {
        #expect(try read("\n\n" + xml).object(id: "a")?.line == 6)
    }

    @Test func `a storyboard over 10 MB is read to its end`() throws {
        let text = String(repeating: "x", count: 1000)
        let labels = (0..<1100).map { "<label id='label\($0)' text='\(text)'/>\n" }.joined()
        let longText = String(repeating: "y", count: 10_500_000)
        let content = "<subviews>\(labels)<label id='long' text='\(longText)'/>\n<label id='last'/></subviews>"
        let document = try read(Data(storyboard(controller("a", view: content)).utf8))
        #expect(document.object(id: "long")?["text"]?.utf8.count == 10_500_000)
        #expect(document.object(id: "last")?.line == 5 + 1101)
    }

    @Test func `a comment that is never closed is malformed at its own line`() {
        let error = failure(storyboard(controller("a", view: "<!-- note")))
        #expect(error?.cause == .malformed && error?.line == 5)
    }

    @Test func `a file that is cut off anywhere says so`() {
        let bytes = Data(storyboard(controller("a", "title='Café ホーム घर 한 🧅'")).utf8)
        for length in 0..<bytes.count {
            #expect(failure(bytes.prefix(length))?.cause == .cutOff, "cut after \(length) bytes")
        }
    }

    @Test(arguments: ["<<<<<<< HEAD\n<a/>\n=======\n<b/>\n>>>>>>> topic\n", "=======\n<b/>\n", ">>>>>>> topic\n"])
    func `a merge marker is reported at its line`(conflict: String) {
        let error = failure(storyboard(controller("a", view: conflict)))
        #expect(error?.cause == .mergeConflict)
        #expect(error?.line == 5)
    }

    @Test func `a label may hold a row of equals signs`() {
        #expect(failure(storyboard(controller("a", view: "<string key='text'>Title\n=======\n</string>"))) == nil)
    }

    @Test func `processing instructions are passed over, and are text in a CDATA section`() throws {
        let text = "<?a?><!-- <? --><string key='text'><![CDATA[<?b?>]]></string><?c\n?>"
        let document = try read(storyboard(controller("a", view: text)))
        #expect(document.object(id: "a-view")?.string("text") == "<?b?>")
    }

    @Test(arguments: ["<?a?><?a?>", "<?a", "<a b='<!--'><?a?>--></a>", "<a><!-- -- <?a?> --></a>", "<a><![CDATA[<?a?>"])
    func `a bare processing instruction in a damaged file crashes nothing`(text: String) {
        #expect([.cutOff, .malformed].contains(failure(text)?.cause))
    }

    @Test(arguments: [("\0\0\0<a b=\"c>", 1), ("<document>\n\0\0\0\0", 2)])
    func `zero bytes are refused at their line`(text: String, line: Int) {
        #expect(failure(text)?.cause == .encoding && failure(text)?.line == line)
    }

    @Test func `a file of more than a million elements is refused`() {
        let error = failure("<document>" + String(repeating: "<a/>", count: 1_000_000) + "</document>")
        #expect(error?.cause == .limit && error?.message.contains("XML elements") == true)
    }

    @Test func `malformed XML is reported with file, line and cause`() {
        #expect(
            failure(storyboard(controller("a", view: "<subviews></constraints>")))?.description
                == "/app/Main.storyboard:5: the XML is malformed: an end tag does not match its start tag")
    }

    @Test(arguments: ["<!ENTITY a 'aaaa'>", "<!ENTITY a SYSTEM 'secret.txt'>"])
    func `entities are refused`(definition: String) {
        let error = failure("<?xml version='1.0'?>\n<!-- x -->\n<!DOCTYPE d [\(definition)]><document>&a;</document>")
        #expect(error?.cause == .entities && error?.line == 3)
    }

    @Test(arguments: [
        ("NIBArchive\u{1}", DocumentError.Cause.compiled), ("bplist00", .compiled),
        ("<document targetRuntime='MacOSX.Cocoa'><objects/></document>", .otherPlatform),
        ("<archive type='com.apple.InterfaceBuilder3.CocoaTouch.XIB'/>", .notADocument),
        ("<html/>", .notADocument), ("version https://git-lfs", .notADocument),
    ])
    func `other files are named for what they are`(text: String, cause: DocumentError.Cause) {
        #expect(failure(Data(text.utf8))?.cause == cause)
    }

    @Test func `a missing file, a folder and a file over the limit are refused`() throws {
        try withFolder(["Big.xib": "", "Folder.xib/a": "", "Main.nib/a": ""]) { folder in
            try FileHandle(forWritingTo: folder.appendingPathComponent("Big.xib")).truncate(atOffset: 50_000_001)
            let causes = ["None.xib", "Folder.xib", "Main.nib", "Big.xib"].map { name in
                #expect(throws: DocumentError.self) {
                    try InterfaceDocument(contentsOf: folder.appendingPathComponent(name))
                }?.cause
            }
            #expect(causes == [.unreadable, .unreadable, .compiled, .limit])
        }
    }
}
