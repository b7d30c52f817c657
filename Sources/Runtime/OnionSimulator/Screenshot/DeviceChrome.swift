import OnionDrawing
import UIKit

/// What the system and the hardware put over an app: status bar, cutout, home indicator and rounded corners.
@MainActor
struct DeviceChrome {
    private let configuration: DeviceConfiguration
    private let window: UIWindow

    /// Nil for a window that is not the size of the screen. That stands for a free-form scene, which is on no device.
    init?(_ configuration: DeviceConfiguration, window: UIWindow) {
        self.configuration = configuration
        self.window = window
        guard window.bounds.size == metrics.size else { return nil }
    }

    private var device: Device { configuration.device }
    private var metrics: DeviceMetrics { device.metrics(in: configuration.orientation) }

    func draw(in context: CGContext) {
        let appearance = window.statusBarAppearance
        if !appearance.isHidden, metrics.statusBarHeight > 0 {
            StatusBar(configuration, color: appearance.hasLightContent ? .white : .black)
                .draw(in: context)
        }
        if !appearance.isHomeIndicatorHidden, metrics.safeArea.bottom > 0 { drawHomeIndicator(in: context) }
        if let cutout = ScreenCutout(device) {
            // On its side, the phone's top is at the left.
            var turn =
                configuration.orientation == .portrait
                ? .identity : CGAffineTransform(0, -1, 1, 0, 0, metrics.size.height)
            context.setFillColor(gray: 0, alpha: 1)
            context.addPath(cutout.path.copy(using: &turn) ?? cutout.path)
            context.fillPath()
        }
    }

    /// Makes the picture transparent beyond the screen's corners.
    func roundCorners(in context: CGContext) {
        guard device.cornerRadius > 0 else { return }
        let screen = CGRect(origin: .zero, size: metrics.size)
        context.saveGState()
        context.setBlendMode(.clear)
        context.addRect(screen)
        context.addPath(RoundedRect(screen, radius: device.cornerRadius, isContinuous: true).path)
        context.fillPath(using: .evenOdd)
        context.restoreGState()
    }

    /// The system picks its colour to stand out from what is behind it.
    private func drawHomeIndicator(in context: CGContext) {
        let size = metrics.size
        let share: CGFloat = device.idiom == .pad ? 0.3 : configuration.orientation == .portrait ? 0.357 : 0.257
        let width = (size.width * share).rounded()
        let frame = CGRect(x: (size.width - width) / 2, y: size.height - 13, width: width, height: 5)
        let brightness = stride(from: frame.minX, to: frame.maxX, by: 8).map { x in
            let pixel = context.canvas.bitmap[Int(x * context.baseScale), Int(frame.midY * context.baseScale)]
            return 0.3 * Double(pixel.red) + 0.59 * Double(pixel.green) + 0.11 * Double(pixel.blue)
        }
        context.setFillColor(gray: brightness.reduce(0, +) / Double(brightness.count) < 128 ? 1 : 0, alpha: 1)
        context.addPath(RoundedRect(frame, radius: frame.height / 2).path)
        context.fillPath()
    }
}
