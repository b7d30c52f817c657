// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

public typealias CFAttributedString = NSAttributedString

/// One line of text.
public final class CTLine {
    fileprivate let text: NSAttributedString

    fileprivate init(_ text: NSAttributedString) { self.text = NSAttributedString(attributedString: text) }
}

public func CTLineCreateWithAttributedString(_ attrString: CFAttributedString) -> CTLine { CTLine(attrString) }

@discardableResult
public func CTLineGetTypographicBounds(
    _ line: CTLine, _ ascent: UnsafeMutablePointer<CGFloat>?, _ descent: UnsafeMutablePointer<CGFloat>?,
    _ leading: UnsafeMutablePointer<CGFloat>?
) -> Double {
    let bounds = line.text.boundingRect(with: .zero, context: nil)
    ascent?.pointee = -bounds.minY
    descent?.pointee = bounds.maxY
    leading?.pointee = 0
    return bounds.width
}

/// Draws at the context's text position, and moves that to the line's end.
public func CTLineDraw(_ line: CTLine, _ context: CGContext) {
    context.drawText(with: context.textMatrix) { line.text.draw(with: .zero, context: nil) }
    context.textMatrix = context.textMatrix.translatedBy(x: CTLineGetTypographicBounds(line, nil, nil, nil), y: 0)
}

extension CGContext {
    /// Lets UIKit's drawing, whose y runs down, draw text whose y runs up.
    func drawText(with matrix: CGAffineTransform, _ draw: () -> Void) {
        saveGState()
        concatenate(matrix.scaledBy(x: 1, y: -1))
        UIGraphicsPushContext(self)
        draw()
        UIGraphicsPopContext()
        restoreGState()
    }
}
