internal import COnionPangoCairo
package import Foundation

/// How a path's outline is drawn.
package struct StrokeStyle: Sendable {
    package var width: Double = 1
    /// Butt, round or square, as 0, 1 or 2: Core Graphics and Cairo agree on the numbers.
    package var cap: Int32 = 0
    /// Miter, round or bevel, as 0, 1 or 2.
    package var join: Int32 = 0
    package var miterLimit: Double = 10
    package var dashes: [Double] = []
    package var dashPhase: Double = 0

    package init() {}
}

extension Canvas {
    func clearPath() { cairo_new_path(cairo) }

    package func move(to point: CGPoint) { cairo_move_to(cairo, point.x, point.y) }

    package func addLine(to point: CGPoint) { cairo_line_to(cairo, point.x, point.y) }

    package func addCurve(to end: CGPoint, _ first: CGPoint, _ second: CGPoint) {
        cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
    }

    package func closePath() { cairo_close_path(cairo) }

    /// Adds a rectangle, cut down to what Cairo's 24-bit coordinates can hold.
    package func add(_ rect: CGRect) {
        let reach = 2_000_000 / max(matrix.scale, 1)
        let held = rect.intersection(CGRect(x: -reach, y: -reach, width: 2 * reach, height: 2 * reach))
        guard !held.isNull, held.width.isFinite, held.height.isFinite else { return }
        cairo_rectangle(cairo, held.minX, held.minY, held.width, held.height)
    }

    /// Fills the current path with the paint, and clears the path.
    package func fill(evenOdd: Bool = false) {
        setFillRule(evenOdd: evenOdd)
        cairo_fill(cairo)
    }

    /// Draws the current path's outline with the paint, and clears the path.
    package func stroke(_ style: StrokeStyle) {
        cairo_set_line_width(cairo, style.width)
        cairo_set_line_cap(cairo, cairo_line_cap_t(UInt32(style.cap)))
        cairo_set_line_join(cairo, cairo_line_join_t(UInt32(style.join)))
        cairo_set_miter_limit(cairo, style.miterLimit)
        // A negative dash length, or dashes that are all 0, would put Cairo into a permanent error state.
        let isDashed = style.dashes.allSatisfy { $0 >= 0 && $0.isFinite } && style.dashes.contains { $0 > 0 }
        cairo_set_dash(cairo, style.dashes, isDashed ? Int32(style.dashes.count) : 0, style.dashPhase)
        cairo_stroke(cairo)
    }

    func setFillRule(evenOdd: Bool) {
        cairo_set_fill_rule(cairo, evenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
    }
}
