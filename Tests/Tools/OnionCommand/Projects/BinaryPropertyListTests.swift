import Foundation
import Testing

@testable import OnionCommand

struct BinaryPropertyListTests {
    @Test func `every kind of value is read as it was written`() throws {
        let date = Date(timeIntervalSinceReferenceDate: 5000)
        let written: [String: Any] = [
            "text": "größe 🍕 <&>\r\n", "flag": true, "count": 1, "share": 0.5, "date": date, "data": Data([1, 2]),
            "list": ["a", "a"], "table": ["inner": "b"],
        ]
        let data = try PropertyListSerialization.data(fromPropertyList: written, format: .binary, options: 0)
        let read = try #require(value(of: data) as? [String: Any])
        #expect(read["text"] as? String == "größe 🍕 <&>\r\n")
        #expect(read["flag"] as? Bool == true)
        #expect(read["count"] as? Int == 1)
        #expect(read["share"] as? Double == 0.5)
        #expect(read["date"] as? Date == date)
        #expect(read["data"] as? Data == Data([1, 2]))
        #expect(read["list"] as? [String] == ["a", "a"])
        #expect(read["table"] as? [String: String] == ["inner": "b"])
    }

    @Test func `a set is read as an array`() throws {
        #expect(try value(of: list(of: [[0xC1, 1], [0x51, 0x61]])) as? [String] == ["a"])
    }

    /// An array that holds itself, a key that is a number, and a reference to no object.
    @Test(arguments: [[[0xA1, 0]], [[0xD1, 1, 1], [0x10, 7]], [[0xA1, 9]]] as [[[UInt8]]])
    func `a damaged list is refused by name`(objects: [[UInt8]]) {
        #expect(refusal(of: objects)?.hasSuffix("/A.plist: the binary property list is damaged or cut off") == true)
    }

    /// Twenty doublings make 2^20 values, each on a line with 20 tabs, in as many arrays of two such lines: over 50 MB.
    @Test func `arrays that double a value twenty times are refused`() {
        let doublings: [[UInt8]] = (1...20).map { [0xA2, $0, $0] }
        #expect(refusal(of: doublings + [[0x09]])?.hasSuffix("expands beyond the limits") == true)
    }

    @Test func `a list that is cut off anywhere is refused`() throws {
        let list = ["greeting": "A text of more than fourteen letters"]
        let data = try PropertyListSerialization.data(fromPropertyList: list, format: .binary, options: 0)
        #expect(try value(of: data) as? [String: String] == list)
        for length in 6..<data.count {
            #expect(throws: Problem.self) { try value(of: data.prefix(length)) }
        }
    }

    private func value(of data: Data) throws -> Any {
        let space = try Workspace([:])
        defer { withExtendedLifetime(space) {} }
        let file = space.folder.appending(path: "A.plist")
        try data.write(to: file)
        return try BinaryPropertyList.value(at: file.path)
    }

    private func refusal(of objects: [[UInt8]]) -> String? {
        #expect(throws: Problem.self) { try value(of: list(of: objects)) }?.description
    }

    /// The first object is the root. References and offsets take one byte.
    private func list(of objects: [[UInt8]]) -> Data {
        var (bytes, offsets) = (Array("bplist00".utf8), [UInt8]())
        for object in objects {
            offsets.append(UInt8(bytes.count))
            bytes += object
        }
        let figures = [objects.count, 0, bytes.count].flatMap { withUnsafeBytes(of: $0.bigEndian, Array.init) }
        return Data(bytes + offsets + [0, 0, 0, 0, 0, 0, 1, 1] + figures)
    }
}
