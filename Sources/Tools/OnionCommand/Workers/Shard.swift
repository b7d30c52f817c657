/// One of several equal parts of a run, so that each machine of a CI matrix can do one.
struct Shard: Equatable {
    static let whole: Shard = Shard(number: 1, count: 1)

    /// From 1 to `count`.
    private let number: Int
    private let count: Int

    /// Neighbours stay together, so that few screens have their devices in two shards.
    func part<Element>(of all: [Element]) -> [Element] {
        Array(all[(all.count * (number - 1) + count - 1) / count..<(all.count * number + count - 1) / count])
    }
}

extension Shard {
    /// Reads `2/4`.
    init?(_ text: String) {
        let parts = text.split(separator: "/", omittingEmptySubsequences: false).map { UInt16($0).map(Int.init) ?? 0 }
        guard parts.count == 2, parts[0] >= 1, parts[0] <= parts[1] else { return nil }
        self.init(number: parts[0], count: parts[1])
    }
}
