import UIKit

/// Text differs too little from the flat colour behind it, by the formula of WCAG 2.
final class LowContrast: Rule {
    private struct Color {
        var channels: [CGFloat]
        var alpha: CGFloat

        @MainActor
        init(_ color: UIColor, in view: UIView) {
            var (red, green, blue, opacity): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
            color.resolved(with: view.traitCollection, tint: view.tintColor).getRed(
                &red, green: &green, blue: &blue, alpha: &opacity)
            channels = [red, green, blue]
            alpha = view.ancestry.reduce(opacity) { $0 * $1.alpha }
        }

        func over(_ back: Color) -> Color {
            var mixed = back
            mixed.channels = zip(channels, back.channels).map { $0 * alpha + $1 * (1 - alpha) }
            return mixed
        }

        var luminance: CGFloat {
            let linear = channels.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
            return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
        }
    }

    /// WCAG asks 4.5 of small text, which iOS's own blue and its secondary label miss.
    private static let leastRatio: CGFloat = 3

    override func inspect(_ survey: WindowContents) {
        for item in survey.visibleItems where (item.view as? UIControl)?.isEnabled != false {
            guard let label = item.view as? UILabel ?? (item.view as? UIButton)?.titleLabel, label.isEnabled,
                let ink = label.ink,
                label.shadowColor == nil, label.layer.shadowOpacity == 0,
                label.text?.contains(where: { $0.isLetter || $0.isNumber }) == true,
                let back = background(of: label, at: CGPoint(x: ink.midX, y: ink.midY), in: survey.window)
            else { continue }
            let levels = [Color(label.textColor, in: label).over(back).luminance, back.luminance].sorted()
            let ratio = (levels[1] + 0.05) / (levels[0] + 0.05)
            guard ratio < Self.leastRatio else { continue }
            report(
                .warning, item.view,
                "The text of \(evidence.name(of: item.view)) has a contrast of \(((ratio * 10).rounded(.down) / 10).figure):1 with its background",
                fix: "Change either colour until the ratio is 3:1 or more. Small text reads well from 4.5:1.")
        }
    }

    /// Nil if what lies behind is not a flat colour.
    private func background(of label: UILabel, at point: CGPoint, in window: UIWindow) -> Color? {
        var color: Color?
        var isReached = false
        func paint(_ view: UIView) {
            let covers = view.bounds.contains(view.convert(point, from: nil))
            guard !isReached, !view.isHidden, view.alpha > 0.01, covers || !view.clipsToBounds else { return }
            if covers, let fill = view.backgroundColor ?? view.layer.backgroundColor.map(UIColor.init(cgColor:)) {
                let own = Color(fill, in: view)
                color = own.alpha > 0.99 ? own : color.map(own.over)
            }
            isReached = view === label
            if covers, !(view is UILabel), view.drawsOwnContent || evidence.lacksCode(view) { color = nil }
            view.subviews.forEach(paint)
        }
        paint(window)
        return isReached ? color : nil
    }
}
