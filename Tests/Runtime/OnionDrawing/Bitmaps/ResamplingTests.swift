import Testing

@testable import OnionDrawing

/// The weights are those in a simulator's pictures.
struct ResamplingTests {
    private func alphas(_ given: [UInt32], to count: Int) -> [UInt8] {
        let bitmap = Bitmap(width: given.count, height: 1)!
        bitmap.withMutableWords { words in for index in given.indices { words[index] = given[index] << 24 } }
        let result = bitmap.resampled(width: count, height: 1)!
        return (0..<count).map { result[$0, 0].alpha }
    }

    @Test func `doubling gives a neighbour an eighth`() { #expect(alphas([0, 160], to: 4) == [0, 20, 140, 160]) }

    /// The filter's weights at 1/4, 3/4, 5/4 and 7/4 of a pixel are 0.8774, 0.2353, -0.0847 and -0.0179.
    @Test func `halving keeps an edge sharp, and overshoots beside it`() {
        #expect(alphas([0, 0, 0, 0, 160, 160, 160, 160], to: 4) == [0, 11, 149, 161])
    }
}
