import OnionDrawing

/// Reports on the last string that was measured or drawn with it.
open class NSStringDrawingContext: NSObject {
    open internal(set) var totalBounds: CGRect = .zero
}

extension NSAttributedString {
    public func size() -> CGSize {
        boundingRect(with: .zero, options: .usesLineFragmentOrigin, context: nil).size
    }

    /// A width or height of 0 sets no limit.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
        -> CGRect
    {
        let metrics = block(in: size, options: options, isColored: false).metrics
        let top = options.contains(.usesLineFragmentOrigin) ? 0 : -metrics.firstBaseline
        let width = size.width > 0 ? min(metrics.width, size.width) : metrics.width
        let bounds = CGRect(x: 0, y: top, width: width, height: metrics.height)
        context?.totalBounds = bounds
        return bounds
    }

    public func draw(at point: CGPoint) {
        draw(with: CGRect(origin: point, size: .zero), options: .usesLineFragmentOrigin, context: nil)
    }

    public func draw(in rect: CGRect) { draw(with: rect, options: .usesLineFragmentOrigin, context: nil) }

    /// Without `usesLineFragmentOrigin`, one line is drawn with its baseline at the rectangle's origin.
    public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) {
        let top = boundingRect(with: rect.size, options: options, context: context).minY
        let text = block(in: rect.size, options: options, isColored: true)
        UIGraphicsGetCurrentContext()?.composite { canvas in
            text.draw(on: canvas, x: rect.minX, y: rect.minY + top)
            TextStyler(width: text.width, resolveColor: { $0.fixed })
                .drawAttachments(of: self, in: text, at: CGPoint(x: rect.minX, y: rect.minY + top), on: canvas)
        }
    }

    private func block(in size: CGSize, options: NSStringDrawingOptions, isColored: Bool) -> TextBlock {
        let isMultiline = options.contains(.usesLineFragmentOrigin)
        var styler = TextStyler(width: size.width > 0 ? size.width : .infinity)
        if isColored { styler.resolveColor = { $0.fixed } }
        styler.adjust = { style, paragraph in
            if !options.contains(.usesFontLeading) { style.font.leading = 0 }
            paragraph.wraps = isMultiline && [.wrapWords, .wrapCharacters].contains(paragraph.overflow)
            if paragraph.wraps, options.contains(.truncatesLastVisibleLine) { paragraph.overflow = .truncateTail }
        }
        return TextBlock(
            styler.styled(self), width: size.width > 0 ? size.width : .infinity,
            height: size.height > 0 ? size.height : .infinity, lineLimit: isMultiline ? 0 : 1)
    }
}
