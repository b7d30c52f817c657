import OnionDrawing
import Testing
import UIKit

@testable import OnionTesting

@MainActor
final class SnapshotTests {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("snapshots \(UUID())")
    let card = UIView(frame: CGRect(x: 5, y: 5, width: 100, height: 50))
    let mark = UIView(frame: CGRect(x: 10, y: 10, width: 4, height: 5))

    init() {
        (card.backgroundColor, mark.backgroundColor) = (.white, .black)
        card.addSubview(mark)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func file(_ format: SnapshotFormat, _ names: [String] = ["card"]) -> SnapshotFile {
        SnapshotFile(testFile: folder.path + "/Cards.swift", names: names, fileExtension: format.fileExtension)
    }

    /// The failure's message, or nil.
    func check(_ format: SnapshotFormat, _ record: SnapshotRecording, line: UInt = 1) -> String? {
        do {
            try SnapshotAssertion(format: format, snapshot: file(format), file: "Cards.swift", line: line)
                .check(card, record: record)
            return nil
        } catch {
            return "\(error)"
        }
    }

    @Test func `a tree has the app's views and none of the parts of UIKit's`() {
        final class Hours: UIViewController {}
        let (phone, screen, toggle, label) = (TestDevice("iphone-x"), Hours(), UISwitch(), UILabel())
        (screen.title, label.text, label.accessibilityIdentifier) = ("Hours", "9 to \"5\"\n", "time")
        (label.frame, card.isHidden) = (CGRect(x: 1.0 / 3, y: 100, width: 80, height: 20), true)
        [label, toggle, card].forEach(screen.view.addSubview)
        phone.show(UINavigationController(rootViewController: screen))
        #expect(
            FrameTree(of: phone.window).text == #"""
                onion frames 2
                UIWindow (0, 0, 375, 812)
                  UINavigationController: UIView (0, 0, 375, 812)
                    Hours: UIView (0, 0, 375, 812)
                      UILabel (0.33, 100, 80, 20) #"time" "9 to \"5\"\n"
                      UISwitch (0, 0, 51, 31)
                      UIView (5, 5, 100, 50) hidden
                    UINavigationBar (0, 44, 375, 44) "Hours"

                """#)
    }

    @Test(arguments: [SnapshotFormat.frames, .image])
    func `a missing snapshot fails or is recorded, and one that matches is left alone`(format: SnapshotFormat) throws {
        let url = file(format).url
        let identity = { try FileManager.default.attributesOfItem(atPath: url.path)[.systemFileNumber] as? Int }
        #expect(check(format, .never)?.contains("There is no snapshot at \(url.path)") == true)
        #expect(try file(format).read() == nil && check(format, .missing) == nil)
        let first = try #require(try identity())
        #expect(try check(format, .changed) == nil && identity() == first)

        mark.frame.origin.x = 30
        #expect(try check(format, .missing) != nil && identity() == first)
        // A new file takes the old one's place, so that a reader never sees half of one.
        #expect(try check(format, .changed) == nil && identity() != first && check(format, .never) == nil)
        #expect(try FileManager.default.contentsOfDirectory(atPath: url.deletingLastPathComponent().path).count == 1)
    }

    @Test func `frames may be off by the tolerance, and a failure shows the lines`() {
        #expect(check(.frames, .missing) == nil)
        mark.frame.origin.x = 12
        #expect(check(.frames(tolerance: 2), .never) == nil)
        let lines = "-3:   UIView (10, 10, 4, 5)\n+3:   UIView (12, 10, 4, 5)\n"
        #expect(check(.frames(tolerance: 1.9), .never)?.contains(lines) == true)
    }

    @Test(arguments: [String.Encoding.utf8, .utf16])
    func `a tree of version 1 is read however it was saved, and a later one is refused`(encoding: String.Encoding)
        throws
    {
        let text = "\u{FEFF}onion frames 1\r\nUIView (0, 0, 100, 50) \r\n  UIView (10, 10, 4, 5)"
        try file(.frames).write(try #require(text.data(using: encoding)))
        #expect(check(.frames, .never) == nil)
        try file(.frames).write(Data("onion frames 3\n".utf8))
        #expect(check(.frames, .missing)?.contains("reads up to 2") == true)
    }

    @Test func `the difference picture marks the pixels that changed`() throws {
        _ = TestDevice("iphone-8")
        #expect(check(.image, .missing) == nil)
        mark.backgroundColor = UIColor(white: 10 / 255, alpha: 1)
        // The mark is 8×10 of 200×100 pixels.
        #expect(check(.image(tolerance: 0.004), .never) == nil)
        #expect(check(.image(tolerance: 0, channelTolerance: 10), .never) == nil)
        let message = try #require(check(.image(tolerance: 0.003, channelTolerance: 9), .never))
        let path = try #require(message.firstMatch(of: /Difference: (.*)/)).1
        let picture = try Bitmap(png: Array(Data(contentsOf: URL(fileURLWithPath: String(path)))))
        #expect(message.contains("80 of 20000 pixels differ"))
        #expect(picture[20, 20] == .init(255, 0, 0) && picture[19, 20] == .init(255, 255, 255))
        card.frame.size.width = 90
        #expect(check(.image(tolerance: 1), .never)?.contains("was 200×100 pixels, and is now 180×100") == true)
    }

    @Test func `two lines cannot share a snapshot`() {
        #expect(check(.frames, .missing, line: 10) == nil)
        #expect(check(.frames, .changed, line: 20)?.contains("Line 10 also uses") == true)
    }

    @Test func `no name leads out of the folder or is too long for it`() {
        #expect(file(.frames, ["a test", "../../設定"]).url.path.hasSuffix("/__Snapshots__/Cards/a-test.設定.txt"))
        let names = ["a", "b"].map { file(.frames, [String(repeating: "長", count: 300) + $0]).url.lastPathComponent }
        #expect(names[0] != names[1] && names[0].utf8.count < 200)
    }

    @Test(arguments: [
        ([:], SnapshotRecording.missing), (["CI": "true"], .never), (["CI": "false"], .missing),
        (["CI": "1", "ONION_RECORD": "changed"], .changed), (["ONION_RECORD": "yes"], nil),
    ])
    func `the environment says what is recorded`(environment: [String: String], recording: SnapshotRecording?) {
        #expect(SnapshotRecording(environment: environment) == recording)
    }
}
