import UIKit

/// Projects where a released drag would come to rest.
enum DragProjection {
    /// How long the view is assumed to keep moving at its release velocity.
    private static let glide: CGFloat = 0.25

    /// The progress, from 0 to 1, at which the view would come to rest. The speed is in points per second.
    static func restingProgress(from progress: CGFloat, speed: CGFloat, length: CGFloat) -> CGFloat {
        progress + speed * glide / max(length, 1)
    }
}
