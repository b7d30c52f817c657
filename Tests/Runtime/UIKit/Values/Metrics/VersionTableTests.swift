import Testing

@testable import UIKit

struct VersionTableTests {
    @Test func `each version of iOS gets its row, and an older row builds on the one after it`() {
        let table = VersionTable(upTo18: "a", from26: "z").before(14) { $0 += "b" }.before(11) { $0 += "c" }
        #expect([10, 11, 13, 14, 18, 26, 27].map { table[version: $0] } == ["abc", "ab", "ab", "a", "a", "z", "z"])
    }
}
