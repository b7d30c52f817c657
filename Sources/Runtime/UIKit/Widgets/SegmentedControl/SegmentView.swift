/// One segment of a segmented control: a title or an image, and the divider before it.
final class SegmentView: UIView {
    var title: String?
    var image: UIImage?
    /// 0 means an automatic width.
    var fixedWidth: CGFloat = 0
    var isEnabled: Bool = true
    var hasDivider: Bool = false
    var attributes: [NSAttributedString.Key: Any] = [:] { didSet { setNeedsDisplay() } }

    func naturalWidth(with attributes: [NSAttributedString.Key: Any]) -> CGFloat {
        (image?.size.width ?? title?.size(withAttributes: attributes).width ?? 0).rounded(.up)
            + SegmentedControlMetrics.table[traitCollection].segmentPadding
    }

    override func draw(_ rect: CGRect) {
        if hasDivider {
            UIColor.separator.setFill()
            UIBezierPath(rect: mirroredIfNeeded(CGRect(x: 0, y: bounds.midY - 9, width: 1, height: 18))).fill()
        }
        let color = attributes[.foregroundColor] as? UIColor ?? .label
        if let image = image?.renderingMode == .alwaysOriginal ? image : image?.withTintColor(color) {
            image.draw(at: CGPoint(x: bounds.midX - image.size.width / 2, y: bounds.midY - image.size.height / 2))
        }
        let font = attributes[.font] as? UIFont ?? .systemFont(ofSize: 13)
        title?.drawLine(in: bounds.insetBy(dx: 3, dy: 0), font: font, color: color, alignment: .center)
    }

    override var defaultAccessibility: AccessibilityValues {
        let isSelected = (superview as? UISegmentedControl)?.selectedSegment === self
        return AccessibilityValues(
            isElement: true, label: title ?? image?.accessibilityLabel,
            traits: [.button, isSelected ? .selected : [], isEnabled ? [] : .notEnabled])
    }
}
