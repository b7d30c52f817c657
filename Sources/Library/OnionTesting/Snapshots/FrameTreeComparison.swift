import UIKit

/// Compares two texts of a `FrameTree`.
struct FrameTreeComparison {
    private static let mostLinesShown: Int = 30

    let tolerance: CGFloat

    /// The removed and added lines, or nil if there are none.
    func difference(from stored: String, to actual: String) -> String? {
        let (old, new) = (Self.lines(in: stored), Self.lines(in: actual))
        guard let heading = old.first, heading.hasPrefix(FrameTree.heading + " ") else {
            return "its first line is not \"\(FrameTree.heading) \(FrameTree.version)\""
        }
        guard heading == new.first else {
            return "it is in the format \"\(heading)\", and this version of Onion reads up to \(FrameTree.version)"
        }
        let changes = new.difference(from: old, by: areAlike).map { change in
            switch change {
            case .remove(let offset, let line, _): (order: 2 * offset, text: "-\(offset + 1): \(line)")
            case .insert(let offset, let line, _): (order: 2 * offset + 1, text: "+\(offset + 1): \(line)")
            }
        }
        guard !changes.isEmpty else { return nil }
        let shown = changes.sorted { $0.order < $1.order }.prefix(Self.mostLinesShown).map(\.text)
        let rest = changes.count > shown.count ? ["… and \(changes.count - shown.count) more"] : []
        return (["these lines differ (- stored, + actual):"] + shown + rest).joined(separator: "\n")
    }

    private func areAlike(_ one: String, _ other: String) -> Bool {
        if one == other { return true }
        guard tolerance > 0, let one = Self.parts(of: one), let other = Self.parts(of: other) else { return false }
        return one.words == other.words
            && zip(one.frame, other.frame).allSatisfy { abs($0 - $1) <= Double(tolerance) + 1e-9 }
    }

    private static func parts(of line: String) -> (words: [Substring], frame: [Double])? {
        guard let open = line.range(of: " ("), let close = line[open.upperBound...].firstIndex(of: ")") else {
            return nil
        }
        let frame = line[open.upperBound..<close].components(separatedBy: ", ").compactMap(Double.init)
        return frame.count == 4 ? ([line[..<open.lowerBound], line[close...]], frame) : nil
    }

    /// Git and editors may have changed the line ends and trailing spaces, or added a second byte-order mark.
    private static func lines(in text: String) -> [String] {
        text.drop { $0 == "\u{FEFF}" }.split(whereSeparator: \.isNewline).map { line in
            String(line.reversed().drop { $0 == " " || $0 == "\t" }.reversed())
        }
    }
}
