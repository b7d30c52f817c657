import UIKit

extension SheetViewController {
    /// A height at which the sheet rests. None reaches above the safe area, or hides the grabber.
    public enum Detent: Hashable, Sendable {
        /// This many points above the bottom of the safe area.
        case points(CGFloat)
        /// A fraction of the container's height.
        case fraction(CGFloat)
        /// As high as the panel's `preferredContentSize` asks, within its safe area, or else its own constraints.
        case fitting
        /// Up to the top of the safe area.
        case full
    }
}

/// Turns detents into heights, which count from the container's bottom edge.
struct SheetHeights {
    /// What stays free above the sheet where there is no status bar.
    private static let leastTopGap: CGFloat = 10

    /// For each detent, in the same order.
    let resting: [CGFloat]
    /// The most and the least that any detent can be.
    let limits: ClosedRange<CGFloat>

    var lowest: CGFloat { resting.min() ?? 0 }
    var highest: CGFloat { resting.max() ?? 0 }

    /// The detents' indices, from the lowest up.
    var ascending: [Int] { resting.indices.sorted { resting[$0] < resting[$1] } }

    init(
        of detents: [SheetViewController.Detent], room: CGFloat, safeArea: UIEdgeInsets, grabber: CGFloat,
        fitting: CGFloat
    ) {
        let most = max(room - max(safeArea.top, Self.leastTopGap), 0)
        let least = min(safeArea.bottom + grabber, most)
        limits = least...most
        resting = detents.map { detent in
            let height: CGFloat =
                switch detent {
                case .points(let points): safeArea.bottom + points
                case .fraction(let fraction): room * fraction
                case .fitting: fitting
                case .full: most
                }
            return height > least ? min(height, most) : least
        }
    }

    func nearestIndex(to height: CGFloat) -> Int {
        resting.indices.min { abs(resting[$0] - height) < abs(resting[$1] - height) } ?? 0
    }

    /// From 0 at the lowest detent to 1 at the highest.
    func progress(at height: CGFloat) -> CGFloat {
        highest > lowest ? min(max((height - lowest) / (highest - lowest), 0), 1) : 0
    }
}
