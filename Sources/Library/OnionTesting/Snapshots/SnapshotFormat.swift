import UIKit

/// How a view is stored as a snapshot, and how two snapshots are compared.
public struct SnapshotFormat: Sendable {
    /// How a new snapshot differs from the stored one.
    struct Difference {
        let summary: String
        /// A PNG that shows where.
        var picture: Data?
    }

    let fileExtension: String
    let capture: @MainActor @Sendable (UIView) -> Data
    /// Nil if the two are alike enough.
    let difference: @MainActor @Sendable (_ storedFile: URL, _ actual: Data, _ view: UIView) throws -> Difference?

    /// The tree of views as text, with their frames, identifiers and texts. The parts of UIKit's own views, and of
    /// Onion's containers, are left out.
    public static var frames: SnapshotFormat { frames(tolerance: 0) }

    /// The tree of views as text, in which each figure may be off by so many points.
    public static func frames(tolerance: CGFloat) -> SnapshotFormat {
        SnapshotFormat(fileExtension: "txt") { view in
            Data(FrameTree(of: view).text.utf8)
        } difference: { storedFile, actual, view in
            var encoding: String.Encoding = .utf8
            let stored = try String(contentsOf: storedFile, usedEncoding: &encoding)
            let summary = FrameTreeComparison(tolerance: tolerance)
                .difference(
                    from: stored, to: String(decoding: actual, as: UTF8.self),
                    barContainerNames: FrameTree(of: view).barContainerNames)
            return summary.map { Difference(summary: $0) }
        }
    }
}
