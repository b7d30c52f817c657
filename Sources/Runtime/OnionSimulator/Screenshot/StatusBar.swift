import UIKit

/// The status bar, always at 9:41 with full signal and a full battery.
@MainActor
struct StatusBar {
    private enum Item {
        case text(String, UIFont.Weight)
        case icon(StatusIcon)
    }

    private let configuration: DeviceConfiguration
    private let color: UIColor
    private let cutout: ScreenCutout?
    private let width: CGFloat
    /// The height on which items are centred.
    private let line: CGFloat
    private let fontSize: CGFloat
    private let iconScale: CGFloat

    init(_ configuration: DeviceConfiguration, color: UIColor) {
        let metrics = configuration.device.metrics(in: configuration.orientation)
        self.configuration = configuration
        self.color = color
        cutout = ScreenCutout(configuration.device)
        width = metrics.size.width
        line = cutout?.statusLine ?? metrics.statusBarHeight / 2
        // The room beside the cutout decides how large the items can be.
        let room = cutout?.frame.minX ?? 0
        (fontSize, iconScale) = room > 110 ? (17, 1) : room > 0 ? (15, 0.88) : (12, 0.85)
    }

    func draw(in context: CGContext) {
        let time = Item.text("9:41", .semibold)
        if let ear = cutout?.frame.minX {
            draw([time], at: ear * 0.54, anchor: 0.5, in: context)
            draw([.icon(.signal), .icon(.wifi), .icon(.battery)], at: width - ear * 0.53, anchor: 0.5, in: context)
        } else if configuration.device.idiom == .pad {
            let inset: CGFloat = configuration.device.cornerRadius > 0 ? 16 : 7
            draw([time, .text("Tue Jan 9", .medium)], at: inset, anchor: 0, in: context)
            draw([.icon(.wifi), .text("100%", .medium), .icon(.battery)], at: width - inset, anchor: 1, in: context)
        } else {
            draw([.icon(.signal), .icon(.wifi)], at: 7, anchor: 0, in: context)
            draw([.text("9:41 AM", .semibold)], at: width / 2, anchor: 0.5, in: context)
            draw([.text("100%", .regular), .icon(.battery)], at: width - 6, anchor: 1, in: context)
        }
    }

    /// Draws a row so that the fraction `anchor` of it lies before `x`. Right to left, the places are mirrored.
    private func draw(_ items: [Item], at x: CGFloat, anchor: CGFloat, in context: CGContext) {
        let spacing = 6.5 * iconScale * iconScale
        let sizes = items.map(size)
        var start = x - anchor * (sizes.reduce(-spacing) { $0 + $1.width + spacing })
        for (item, size) in zip(items, sizes) {
            let left = configuration.layoutDirection == .rightToLeft ? width - start - size.width : start
            let scale = configuration.device.scale
            let origin = CGPoint(
                x: (left * scale).rounded() / scale, y: ((line - size.height / 2) * scale).rounded() / scale)
            switch item {
            case .text(let text, let weight): text.draw(at: origin, withAttributes: attributes(weight))
            case .icon(let icon): icon.draw(in: CGRect(origin: origin, size: size), color: color, context: context)
            }
            start += size.width + spacing
        }
    }

    private func size(of item: Item) -> CGSize {
        switch item {
        case .text(let text, let weight): text.size(withAttributes: attributes(weight))
        case .icon(let icon): CGSize(width: icon.size.width * iconScale, height: icon.size.height * iconScale)
        }
    }

    private func attributes(_ weight: UIFont.Weight) -> [NSAttributedString.Key: Any] {
        [.font: UIFont.systemFont(ofSize: fontSize, weight: weight), .foregroundColor: color]
    }
}
