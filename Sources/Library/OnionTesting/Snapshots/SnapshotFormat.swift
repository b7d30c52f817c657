import UIKit

/// How a view is stored as a snapshot, and how two snapshots are compared.
public struct SnapshotFormat: Sendable {
    /// How a new snapshot departs from the stored one.
    struct Difference {
        let summary: String
        /// A PNG that shows where.
        var picture: Data?
    }

    let fileExtension: String
    let capture: @MainActor @Sendable (UIView) -> Data
    /// Nil if the two are alike enough.
    let difference: @Sendable (_ stored: Data, _ actual: Data) -> Difference?

    /// The tree of views as text, with their frames, identifiers and texts. The parts of UIKit's own views are left out.
    public static var frames: SnapshotFormat { frames(tolerance: 0) }

    /// The tree of views as text, in which each figure may be off by so many points.
    public static func frames(tolerance: CGFloat) -> SnapshotFormat {
        SnapshotFormat(fileExtension: "txt") { view in
            Data(FrameTree(of: view).text.utf8)
        } difference: { stored, actual in
            FrameTreeComparison(tolerance: tolerance).difference(from: stored, to: actual).map {
                Difference(summary: $0)
            }
        }
    }
}
