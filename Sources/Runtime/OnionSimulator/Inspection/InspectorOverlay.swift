import UIKit

/// Draws an outline over a live screen: the frame solid, the safe area dashed, the margins dotted, and constraints.
final class InspectorOverlay: UIView {
    private var outline: ViewOutline?

    func show(_ new: ViewOutline?) {
        isHidden = new == nil
        if frame != UIScreen.main.bounds { frame = UIScreen.main.bounds }
        if exchange(&outline, with: new) != new { setNeedsDisplay() }
    }

    override func draw(_ rect: CGRect) {
        guard let outline, let context = UIGraphicsGetCurrentContext() else { return }
        context.setFillColor(red: 0, green: 0.42, blue: 0.9, alpha: 0.12)
        context.fill(outline.frame)
        let boxes: [(rect: CGRect, color: UIColor, dashes: [CGFloat])] = [
            (outline.frame, .systemBlue, []), (outline.safeArea, .systemGreen, [6, 3]),
            (outline.margins, .systemPurple, [2, 2]),
        ]
        for box in boxes {
            context.setStrokeColor(box.color.cgColor)
            context.setLineDash(phase: 0, lengths: box.dashes)
            context.stroke(box.rect.insetBy(dx: 1, dy: 1), width: 2)
        }
        context.setLineDash(phase: 0, lengths: [])
        context.setLineWidth(1)
        UIColor.systemOrange.set()
        for line in outline.lines {
            context.strokeLineSegments(between: [line.start, line.end])
            for end in [line.start, line.end] {
                context.fillEllipse(in: CGRect(x: end.x - 2.5, y: end.y - 2.5, width: 5, height: 5))
            }
        }
    }
}
