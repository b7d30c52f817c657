import Foundation

/// A text matches if the whole of it fits the regular expression in any letter case, or if it is the pattern itself.
struct TextPattern {
    /// ICU reports its progress at even intervals of work. So the same patterns are too slow on every machine.
    private static let progressLimit: Int = 1000

    private let pattern: String
    private let literal: String
    private let expression: NSRegularExpression?

    init(_ pattern: String) {
        self.pattern = pattern
        literal = pattern.lowercased()
        expression = try? NSRegularExpression(
            pattern: "\\A(?:\(pattern.precomposedStringWithCanonicalMapping))\\z",
            options: [.caseInsensitive, .dotMatchesLineSeparators, .anchorsMatchLines])
    }

    /// Throws if the expression backtracks without end, as `(.*)*x` does.
    func matches(_ text: String) throws -> Bool {
        let spellings = [text, text.replacing("\n", with: " ")].uniqued { $0 }
        return try spellings.map(\.precomposedStringWithCanonicalMapping).contains {
            try $0.lowercased() == literal || fitsExpression($0)
        }
    }

    private func fitsExpression(_ text: String) throws -> Bool {
        var fits = false
        var progress = 0
        let range = NSRange(text.startIndex..., in: text)
        expression?.enumerateMatches(in: text, options: [.reportProgress, .anchored], range: range) { match, _, stop in
            fits = fits || match != nil
            progress += 1
            stop.pointee = ObjCBool(fits || progress > Self.progressLimit)
        }
        guard fits || progress <= Self.progressLimit else {
            throw Problem("the regular expression \(pattern.quoted) takes too long to match. Simplify its * and +")
        }
        return fits
    }
}
