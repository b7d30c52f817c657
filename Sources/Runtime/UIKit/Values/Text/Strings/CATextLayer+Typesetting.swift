import OnionDrawing

extension CATextLayer: TextLayerTypesetting {
    package func textSize() -> CGSize {
        let metrics = block(in: CGSize(width: CGFloat.infinity, height: .infinity)).metrics
        return CGSize(width: metrics.width.rounded(.up), height: metrics.height.rounded(.up))
    }

    package func drawText(in context: CGContext) {
        let text = block(in: bounds.size)
        context.composite { canvas in
            canvas.clip(to: bounds)
            text.draw(on: canvas, x: bounds.minX, y: bounds.minY)
        }
    }

    private func block(in size: CGSize) -> TextBlock {
        var styler = TextStyler(resolveColor: { $0.fixed })
        let alignments: [CATextLayerAlignmentMode: ParagraphStyle.Alignment] = [
            .left: .left, .right: .right, .center: .center, .justified: .justified,
        ]
        let ellipses: [CATextLayerTruncationMode: ParagraphStyle.Overflow] = [
            .start: .truncateHead, .middle: .truncateMiddle, .end: .truncateTail,
        ]
        styler.adjust = { [self] _, paragraph in
            paragraph.alignment = alignments[alignmentMode] ?? paragraph.alignment
            paragraph.overflow = ellipses[truncationMode] ?? .wrapWords
            paragraph.wraps = isWrapped
        }
        let height = truncationMode == .none ? .infinity : size.height
        if let attributed = string as? NSAttributedString {
            return TextBlock(styler.styled(attributed), width: size.width, height: height)
        }
        let named = (font as? String).flatMap { UIFont(name: $0, size: fontSize) }
        styler.font = (font as? UIFont ?? named ?? styler.font).withSize(fontSize)
        styler.color = foregroundColor.map(UIColor.init(cgColor:)) ?? .clear
        return TextBlock(styler.styled(string as? String ?? ""), width: size.width, height: height)
    }
}
