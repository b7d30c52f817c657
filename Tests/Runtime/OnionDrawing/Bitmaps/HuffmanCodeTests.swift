import Testing

@testable import OnionDrawing

struct HuffmanCodeTests {
    @Test func `the commoner symbol has the shorter code, and one that is absent has none`() {
        #expect(HuffmanCode(counts: [1, 0, 8, 2, 4]).lengths == [3, 0, 1, 3, 2])
    }

    @Test func `counts that call for a deep tree still give a complete code of 15 bits at most`() {
        let lengths = HuffmanCode(counts: (0..<30).map { 1 << $0 }).lengths
        #expect(lengths.allSatisfy { (1...15).contains($0) })
        let room: Int = lengths.reduce(0) { $0 + 32768 >> $1 }
        #expect(room == 32768)
    }
}
