import Testing

@testable import OnionCommand

struct ProgressBarTests {
    let erasure = "\r\u{1b}[K"

    @Test func `the bar fills, and is gone at the end`() {
        var bar = ProgressBar()
        let texts = [1, 4, 4].map { bar.update(done: $0, of: 4) }
        #expect(texts == [erasure + "[#####---------------] 1/4", erasure, ""])
    }

    @Test func `a single screen gets no bar`() {
        var bar = ProgressBar()
        #expect(bar.update(done: 0, of: 1).isEmpty)
    }

    @Test func `the bar makes way for a message, and waits until its line is whole`() {
        var bar = ProgressBar()
        _ = bar.update(done: 0, of: 2)
        let texts = [
            bar.makeWay(forTextEndingIn: UInt8(ascii: "x")), bar.update(done: 1, of: 2),
            bar.makeWay(forTextEndingIn: UInt8(ascii: "\n")), bar.update(done: 1, of: 2),
        ]
        #expect(texts == [erasure, "", "", erasure + "[##########----------] 1/2"])
    }
}
