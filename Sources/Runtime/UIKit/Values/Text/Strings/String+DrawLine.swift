extension String {
    /// Draws one line, centred vertically and truncated to fit.
    @MainActor
    func drawLine(in rect: CGRect, font: UIFont, color: UIColor, alignment: NSTextAlignment = .natural) {
        guard !rect.isNull, rect.width > 0 else { return }
        let style = NSMutableParagraphStyle()
        style.alignment = alignment
        style.lineBreakMode = .byTruncatingTail
        let line = CGRect(
            x: rect.minX, y: rect.midY - font.lineHeight / 2, width: rect.width, height: font.lineHeight + 1)
        draw(in: line, withAttributes: [.font: font, .foregroundColor: color, .paragraphStyle: style])
    }
}
