import Foundation
import SwiftUI
import Testing

struct MarkdownTests {
    @Test func `emphasis within a malformed bare link loses no word`() throws {
        let text = try AttributedString(markdown: "http://.e*a* o")
        #expect(String(text.characters).filter { $0 != "*" } == "http://.ea o")
    }
}
