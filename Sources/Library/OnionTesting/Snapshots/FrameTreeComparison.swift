import UIKit

/// Compares two texts of a `FrameTree`.
struct FrameTreeComparison {
    private static let mostLinesShown: Int = 30

    let tolerance: CGFloat

    /// The removed and added lines, or nil if there are none.
    func difference(from stored: String, to actual: String, barContainerNames: Set<String>) -> String? {
        let new = Self.lines(in: actual)
        var old = Self.lines(in: stored)
        var tolerance = tolerance
        if old.first == "\(FrameTree.heading) 1" {
            let listed = Set(new.compactMap { FrameTreeLine($0)?.name })
            old = FrameTreeMigration(barContainerNames: barContainerNames, listedClasses: listed).migrate(old)
            // The migration adds figures that were rounded to hundredths.
            tolerance += 0.02
        }
        guard let heading = old.first, heading.hasPrefix(FrameTree.heading + " ") else {
            return "its first line is not \"\(FrameTree.heading) \(FrameTree.version)\""
        }
        guard heading == new.first else {
            return "it is in the format \"\(heading)\", and this version of Onion reads up to \(FrameTree.version)"
        }
        let changes = new.difference(from: old, by: { Self.areAlike($0, $1, tolerance: tolerance) }).map { change in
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

    private static func areAlike(_ one: String, _ other: String, tolerance: CGFloat) -> Bool {
        if one == other { return true }
        guard tolerance > 0, let one = FrameTreeLine(one), let other = FrameTreeLine(other) else { return false }
        return one.isAlike(other, tolerance: tolerance)
    }

    /// Git and editors may have changed the line ends and trailing spaces, or added a second byte-order mark.
    private static func lines(in text: String) -> [String] {
        text.drop { $0 == "\u{FEFF}" }.split(whereSeparator: \.isNewline).map { line in
            String(line.reversed().drop { $0 == " " || $0 == "\t" }.reversed())
        }
    }
}
