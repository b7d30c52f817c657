import Foundation
import Testing

@testable import OnionCommand

struct CICommandEscaperTests {
    @Test(arguments: [
        ("::error::x", #":\:error::x"#), ("a\n \t::stop", "a\n \t:\\:stop"), ("a\r::stop", "a\r:\\:stop"),
        ("\u{a0}::stop", "\u{a0}:\\:stop"), (":::stop", #":\::stop"#), ("a ##[error]", #"a ##\[error]"#),
        ("###[x", #"###\[x"#), ("##vso[task", #"##vso\[task"#), ("##a##[x", #"##a##\[x"#),
        ("std::vector #[a] ## [b] é", "std::vector #[a] ## [b] é"), (#"\::x ##\[y"#, #"\::x ##\[y"#),
    ])
    func `a command is defused wherever the text is cut, and other text is left alone`(text: String, expected: String) {
        let bytes = Data(text.utf8)
        for cut in 0...bytes.count {
            var defuser = CICommandEscaper()
            let result = defuser.defuse(bytes.prefix(cut)) + defuser.defuse(bytes.dropFirst(cut))
            #expect(String(decoding: result, as: UTF8.self) == expected)
        }
    }
}
