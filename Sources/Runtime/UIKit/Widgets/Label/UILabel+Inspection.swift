// What SwiftUI's text asks of its label.
extension UILabel {
    /// The distances of the first and the last baseline from the top, in a frame that just fits the text.
    package func baselines(inWidth width: CGFloat, height: CGFloat) -> (first: CGFloat, last: CGFloat) {
        textLayout.baselines(in: CGSize(width: width, height: height))
    }

    /// An attribute of the character at a point.
    package func attribute(_ key: NSAttributedString.Key, at point: CGPoint) -> Any? {
        guard let text = attributedText,
            let offset = textLayout.map(forWidth: bounds.width).character(nearest: point)?.offset,
            offset < text.length
        else { return nil }
        return text.attribute(key, at: offset, effectiveRange: nil)
    }
}
