import OnionDocuments
import Testing
import UIKit

struct DeviceFileTests {
    static let text = """
        {
          "version": 1,
          // Not sold yet.
          "id": "wide-phone", "name": "Wide 📱",
          "size": [500, 900], "scale": 3,
          "portrait": {"safeArea": [60, 0, 30, 0], "tabBar": 80},
          "landscape": {
            "safeArea": [0, 60, 20, 60]
          }
        }
        """

    func device(_ data: Data) throws -> Device? {
        let url = FileManager.default.temporaryDirectory.appendingPathComponent("a device \(UUID()).json")
        try data.write(to: url)
        defer { try? FileManager.default.removeItem(at: url) }
        return try Device(reference: url.path)
    }

    @Test(arguments: [String.Encoding.utf8, .utf16])
    func `a file gives its figures, and the rest are estimated`(encoding: String.Encoding) throws {
        let data = try #require(Self.text.replacing("\n", with: "\r\n").data(using: encoding))
        let device = try #require(try device(data))
        let (upright, turned) = (device.metrics(in: .portrait), device.metrics(in: .landscape))
        #expect(device.name == "Wide 📱" && device.idiom == .phone && device.reference.hasSuffix(".json"))
        #expect(upright.tabBarHeight == 80 && !upright.estimated.contains(.tabBarHeight))
        #expect(upright.navigationBarY == 60 && upright.estimated.contains(.navigationBarY))
        #expect(turned.size == CGSize(width: 900, height: 500) && turned.safeArea.right == 60)
    }

    @Test(arguments: [
        ("\"version\": 1", "\"version\": 2", 2, "version"), ("wide-phone", "../phone", 4, "lower-case"),
        ("wide-phone", "iphone-x", 4, "taken"), ("500, 900", "900, 500", 5, "lesser first"),
        ("\"scale\": 3", "\"scale\": NaN", 5, "from 1 to 4"), ("tabBar", "tabbar", 6, "Did you mean 'tabBar'?"),
        ("0, 60, 20, 60", "0, 60, 20", 8, "4 numbers"), ("\"scale\": 3,", "\"scale\" 3,", 5, "':' expected"),
        ("  // Not", "<<<<<<< Not", 3, "merge-conflict"),
    ])
    func `a mistake is named with its line`(right: String, wrong: String, line: Int, cause: String) {
        let error = #expect(throws: DocumentError.self) {
            try device(Data(Self.text.replacing(right, with: wrong).utf8))
        }
        #expect(error?.line == line)
        #expect(error?.message.contains(cause) == true)
    }
}
