import UIKit

/// What the camera takes out of the top of a screen that is held upright. The sizes are approximate.
struct ScreenCutout {
    /// By kind and by the screen's width. The last of a kind serves any other width.
    private static let sizes: [(kind: Device.Cutout, screenWidth: CGFloat, size: CGSize)] = [
        (.notch, 375, CGSize(width: 209, height: 30)),
        (.notch, 414, CGSize(width: 209, height: 30)),
        (.notch, 390, CGSize(width: 162, height: 33)),
        (.island, 393, CGSize(width: 126, height: 37)),
    ]

    let frame: CGRect
    private let kind: Device.Cutout

    init?(_ device: Device) {
        let portrait = device.metrics(in: .portrait)
        let candidates = Self.sizes.filter { $0.kind == device.cutout }
        guard let entry = candidates.first(where: { $0.screenWidth == portrait.size.width }) ?? candidates.last
        else { return nil }
        kind = device.cutout
        // The island keeps 11 pt above the safe area, wherever that starts.
        let top = kind == .island ? portrait.safeArea.top - 11 - entry.size.height : 0
        frame = CGRect(origin: CGPoint(x: (portrait.size.width - entry.size.width) / 2, y: top), size: entry.size)
    }

    /// The height on which the status bar's items are centred.
    var statusLine: CGFloat { kind == .island ? frame.midY : frame.maxY - 8 }

    var path: CGPath {
        guard kind == .notch else { return RoundedRect(frame, radius: frame.height / 2).path }
        let (flare, radius): (CGFloat, CGFloat) = (6, 21)
        let corners = [
            (frame.minX, 0), (frame.minX, frame.maxY), (frame.maxX, frame.maxY), (frame.maxX, 0),
            (frame.maxX + flare, 0),
        ].map { CGPoint(x: $0, y: $1) }
        let path = CGMutablePath()
        path.move(to: CGPoint(x: frame.minX - flare, y: 0))
        for (index, radius) in [flare, radius, radius, flare].enumerated() {
            path.addArc(tangent1End: corners[index], tangent2End: corners[index + 1], radius: radius)
        }
        path.closeSubpath()
        return path
    }
}
