import Foundation

/// Where the device's screen lies in the window, whose own unit is the desktop's logical pixel.
package struct Placement: Codable, Equatable {
    /// The room around the screen, which holds the device's frame and takes the start of an edge swipe.
    static let margin: Double = 20

    let x: Double
    let y: Double
    /// Logical pixels to a point.
    let zoom: Double

    /// As large as fits, in the middle.
    init(of screen: CGSize, in room: CGSize) {
        let fit = min((room.width - 2 * Self.margin) / screen.width, (room.height - 2 * Self.margin) / screen.height)
        // Life size is sharpest, and worth a few pixels of the margin.
        zoom = abs(fit - 1) < 0.02 ? 1 : max(fit, 0.1)
        x = ((room.width - screen.width * zoom) / 2).rounded()
        y = ((room.height - screen.height * zoom) / 2).rounded()
    }

    /// The room that shows a screen at life size, or as near to it as `limit` allows.
    static func room(for screen: CGSize, within limit: CGSize) -> CGSize {
        let zoom = min(Placement(of: screen, in: limit).zoom, 1)
        return CGSize(
            width: (screen.width * zoom + 2 * margin).rounded(), height: (screen.height * zoom + 2 * margin).rounded())
    }

    func point(x: Double, y: Double) -> CGPoint { CGPoint(x: (x - self.x) / zoom, y: (y - self.y) / zoom) }

    func place(_ rect: CGRect) -> CGRect {
        CGRect(x: x + rect.minX * zoom, y: y + rect.minY * zoom, width: rect.width * zoom, height: rect.height * zoom)
    }
}
