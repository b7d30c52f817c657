import UIKit

/// The resistance that a scroll view gives beyond its ends.
struct RubberBand {
    private static let stiffness: CGFloat = 0.55

    /// The distance that is approached and never reached.
    let limit: CGFloat

    /// How far a view moves when the finger has moved by `distance`.
    func stretch(forPull distance: CGFloat) -> CGFloat {
        let pulled = distance * Self.stiffness
        return limit > 0 ? pulled / (1 + abs(pulled) / limit) : 0
    }

    /// How far the finger has moved when a view has moved by `stretch`.
    func pull(forStretch stretch: CGFloat) -> CGFloat {
        limit > 0 ? stretch / Self.stiffness / max(1 - abs(stretch) / limit, 0.1) : 0
    }
}
