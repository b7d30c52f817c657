import QuartzCore
import Testing

struct RegionTests {
    private var region = Region(within: CGRect(x: 0, y: 0, width: 100, height: 100))

    @Test mutating func `rectangles grow to whole pixels, stay within the bounds, and merge where they overlap`() {
        region.add(CGRect(x: -5, y: 0.5, width: 10.2, height: 9))
        region.add(CGRect(x: 50, y: 50, width: 10, height: 10))
        region.add(CGRect(x: 55, y: 55, width: 10, height: 10))
        region.add(CGRect(x: 200, y: 0, width: 10, height: 10))
        region.add(.null)
        #expect(
            region.rects == [CGRect(x: 0, y: 0, width: 6, height: 10), CGRect(x: 50, y: 50, width: 15, height: 15)])
    }

    @Test mutating func `an area that is not a number counts as everything`() {
        region.add(CGRect(x: CGFloat.nan, y: 0, width: 1, height: 1))
        #expect(region.rects == [region.bounds])
    }

    @Test mutating func `many rectangles become a few that still hold them all`() {
        let rects = (0..<20).map { CGRect(x: $0 * 5, y: $0 * 37 % 95, width: 2, height: 2) }
        for rect in rects { region.add(rect) }
        let kept = region.rects
        #expect(kept.count <= 6)
        #expect(rects.allSatisfy { rect in kept.contains { $0.contains(rect) } })
    }

    @Test mutating func `completing one area may touch the next`() {
        region.add(CGRect(x: 0, y: 0, width: 1, height: 1))
        let areas = [20, 0, 60].map { CGRect(x: 0, y: $0, width: 10, height: 25) }
        region.complete(areas)
        #expect(region.rects == [CGRect(x: 0, y: 0, width: 10, height: 45)])
    }
}
