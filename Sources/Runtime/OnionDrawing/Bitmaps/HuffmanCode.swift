/// A prefix code as deflate defines it (RFC 1951, 3.2.2), fitted to how often each symbol occurs.
struct HuffmanCode {
    private static let longest: Int = 15

    /// 0 for a symbol that does not occur.
    let lengths: [Int]
    /// Each symbol's bits, the first of them lowest.
    let bits: [Int]

    /// At least two symbols must occur.
    init(counts: [Int]) {
        var counts = counts
        var lengths = Self.depths(for: counts)
        // Counts that are more alike make a shallower tree.
        while lengths.contains(where: { $0 > Self.longest }) {
            counts = counts.map { ($0 + 3) / 4 }
            lengths = Self.depths(for: counts)
        }
        self.init(lengths: lengths)
    }

    init(lengths: [Int]) {
        var bits = [Int](repeating: 0, count: lengths.count)
        var next = 0
        for length in 1...Self.longest {
            for symbol in lengths.indices where lengths[symbol] == length {
                bits[symbol] = (0..<length).reduce(0) { $0 << 1 | next >> $1 & 1 }
                next += 1
            }
            next <<= 1
        }
        (self.lengths, self.bits) = (lengths, bits)
    }

    /// Joins the two rarest trees until one is left. Joined trees arise in order of weight, so two queues do for a heap.
    private static func depths(for counts: [Int]) -> [Int] {
        var weights = counts
        var parents = [Int](repeating: 0, count: counts.count)
        var leaves = counts.indices.filter { counts[$0] > 0 }.sorted { (counts[$0], $0) < (counts[$1], $1) }[...]
        var nextJoined = counts.count
        func takeRarest() -> Int {
            if let leaf = leaves.first, nextJoined == weights.count || weights[leaf] <= weights[nextJoined] {
                return leaves.removeFirst()
            }
            nextJoined += 1
            return nextJoined - 1
        }
        for _ in 1..<leaves.count {
            let (first, second) = (takeRarest(), takeRarest())
            (parents[first], parents[second]) = (weights.count, weights.count)
            weights.append(weights[first] + weights[second])
            parents.append(0)
        }
        var depths = weights.map { _ in 0 }
        for node in weights.indices.dropLast().reversed() where weights[node] > 0 {
            depths[node] = depths[parents[node]] + 1
        }
        return Array(depths.prefix(counts.count))
    }
}
