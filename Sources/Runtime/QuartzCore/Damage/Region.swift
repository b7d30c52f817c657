/// An area made of a few rectangles of whole pixels, none of which overlap.
package struct Region: Equatable {
    /// Each rectangle costs a walk of the layers, which soon outweighs the pixels that it saves.
    private static let limit: Int = 6

    package private(set) var rects: [CGRect] = []
    package let bounds: CGRect

    /// Nothing outside `bounds` is ever part of it.
    package init(within bounds: CGRect) { self.bounds = bounds }

    /// Afterwards one of the rectangles holds the whole of `rect`.
    package mutating func add(_ rect: CGRect) {
        let isFinite = (rect.minX + rect.minY + rect.width + rect.height).isFinite
        var grown = (isFinite || rect.isNull ? rect : bounds).intersection(bounds)
        guard !grown.isEmpty else { return }
        grown = grown.integral
        while let index = rects.firstIndex(where: { !$0.intersection(grown).isEmpty }) ?? partner(for: grown) {
            grown = grown.union(rects.remove(at: index))
        }
        rects.append(grown)
    }

    /// Takes in the whole of each area that it touches, for things that cannot be drawn in part.
    package mutating func complete(_ areas: [CGRect]) {
        var rest = areas
        while let index = rest.firstIndex(where: { area in rects.contains { !$0.intersection(area).isEmpty } }) {
            add(rest.remove(at: index))
        }
    }

    /// When there is no room for another rectangle, the one that wastes least by being joined with `rect`.
    private func partner(for rect: CGRect) -> Int? {
        guard rects.count >= Self.limit else { return nil }
        let waste = rects.map { $0.union(rect).width * $0.union(rect).height - $0.width * $0.height }
        return waste.indices.min { waste[$0] < waste[$1] }
    }
}
