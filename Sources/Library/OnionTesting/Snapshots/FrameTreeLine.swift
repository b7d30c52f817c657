import UIKit

/// One view's line in the text of a `FrameTree`.
struct FrameTreeLine {
    let depth: Int
    /// The view's class, after that of its view controller if it has one.
    let name: Substring
    let frame: CGRect
    /// Its identifier, its text and whether it is hidden.
    let details: Substring

    init?(_ line: String) {
        let text = line.drop { $0 == " " }
        guard let open = text.range(of: " ("), let close = text[open.upperBound...].firstIndex(of: ")") else {
            return nil
        }
        let figures = text[open.upperBound..<close].components(separatedBy: ", ").compactMap(Double.init)
        guard figures.count == 4 else { return nil }
        depth = (line.count - text.count) / 2
        name = text[..<open.lowerBound]
        frame = CGRect(x: figures[0], y: figures[1], width: figures[2], height: figures[3])
        details = text[close...].dropFirst()
    }

    func text(depth: Int, origin: CGPoint) -> String {
        let figures = [origin.x, origin.y, frame.width, frame.height].map(FrameTree.figure).joined(separator: ", ")
        return String(repeating: "  ", count: depth) + "\(name) (\(figures))\(details)"
    }

    func isAlike(_ other: FrameTreeLine, tolerance: CGFloat) -> Bool {
        let pairs = [
            (frame.minX, other.frame.minX), (frame.minY, other.frame.minY), (frame.width, other.frame.width),
            (frame.height, other.frame.height),
        ]
        return (depth, name, details) == (other.depth, other.name, other.details)
            && pairs.allSatisfy { abs($0 - $1) <= tolerance + 1e-9 }
    }
}
