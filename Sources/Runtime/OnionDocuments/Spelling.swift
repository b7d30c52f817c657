/// Finds the word that was probably meant.
package enum Spelling {
    /// The message for a word that is not in `known`. It suggests the nearest known word, or else gives `advice`.
    package static func refusal(of word: String, as kind: String, among known: [String], advice: String? = nil)
        -> String
    {
        let hint = nearest(to: word, among: known).map { "Did you mean '\($0)'?" }
        return "unknown \(kind) '\(word)'. \(hint ?? advice ?? "There are: " + known.joined(separator: ", "))"
    }

    /// The known word within a small edit distance of `word`, or else the first that contains it.
    private static func nearest(to word: String, among known: [String]) -> String? {
        let word = word.lowercased()
        let ranked = known.map { (candidate: $0, distance: distance(word, $0.lowercased())) }
        if let best = ranked.min(by: { $0.distance < $1.distance }), best.distance <= max(1, word.count / 3) {
            return best.candidate
        }
        return word.count < 4 ? nil : known.first { $0.lowercased().contains(word) }
    }

    /// The number of characters to add, drop, change or swap with a neighbour.
    package static func distance(_ first: String, _ second: String) -> Int {
        let (first, second) = (Array(first), Array(second))
        var (older, previous) = ([Int](), Array(0...second.count))
        for (row, character) in first.enumerated() {
            var current = [row + 1]
            for (column, other) in second.enumerated() {
                var cost = min(current[column], previous[column + 1]) + 1
                cost = min(cost, previous[column] + (character == other ? 0 : 1))
                if row > 0, column > 0, character == second[column - 1], first[row - 1] == other {
                    cost = min(cost, older[column - 1] + 1)
                }
                current.append(cost)
            }
            (older, previous) = (previous, current)
        }
        return previous[second.count]
    }
}
