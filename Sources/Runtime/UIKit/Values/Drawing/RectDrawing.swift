// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Replaces what is in the rectangle with the fill colour, even if that is translucent.
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }

public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
    CGContext.current(for: "UIRectFill")?.fill([rect], blendMode: blendMode)
}

/// Draws a line of one point just inside the rectangle, in the fill colour.
public func UIRectFrame(_ rect: CGRect) { UIRectFrameUsingBlendMode(rect, .copy) }

public func UIRectFrameUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
    let edges = [CGRectEdge.minXEdge, .maxXEdge, .minYEdge, .maxYEdge].map {
        rect.divided(atDistance: 1, from: $0).slice
    }
    CGContext.current(for: "UIRectFrame")?.fill(edges, blendMode: blendMode)
}

public func UIRectClip(_ rect: CGRect) { CGContext.current(for: "UIRectClip")?.clip(to: rect) }

extension CGContext {
    /// The current context, or a warning that there is none.
    static func current(for caller: String) -> CGContext? {
        if let context = UIGraphicsGetCurrentContext() { return context }
        RuntimeLog.warn("\(caller): there is no current context. Draw in draw(_:) or with a UIGraphicsImageRenderer.")
        return nil
    }

    func fill(_ rects: [CGRect], blendMode: CGBlendMode) {
        saveGState()
        setBlendMode(blendMode)
        fill(rects)
        restoreGState()
    }
}
