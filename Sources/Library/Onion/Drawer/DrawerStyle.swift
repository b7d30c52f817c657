import UIKit

extension DrawerViewController {
    /// What the content does while the panel opens. With Reduce Motion it always stays in place.
    public enum Style: CaseIterable, Sendable {
        /// It stays in place, under the panel.
        case overlay
        /// It moves along with the panel.
        case push
        /// It moves along with the panel, and shrinks to a card with rounded corners.
        case zoom
    }
}

extension DrawerViewController.Style {
    private static let zoomedScale: CGFloat = 0.85
    private static let zoomedCornerRadius: CGFloat = 24

    /// Moves the view that holds the content, so that its near side is `distance` from the container's edge.
    @MainActor
    func apply(to holder: UIView, progress: CGFloat, distance: CGFloat, inward: CGPoint) {
        let scale = self == .zoom ? 1 - (1 - Self.zoomedScale) * progress : 1
        let length = inward.x == 0 ? holder.bounds.height : holder.bounds.width
        let shift = self == .overlay ? 0 : distance - length * (1 - scale) / 2
        holder.transform = CGAffineTransform(translationX: inward.x * shift, y: inward.y * shift)
            .scaledBy(x: scale, y: scale)
        holder.layer.cornerRadius = self == .zoom ? Self.zoomedCornerRadius * progress : 0
    }
}
