import OnionDrawing

/// The label and the caret inside a text view.
@MainActor
final class TextViewSubviews {
    /// Whether the label needs the view's current text.
    var isStale: Bool = true

    private unowned let view: UITextView
    private let label: UILabel = UILabel()
    private let caret: CaretView = CaretView()
    private var knownMap: (width: CGFloat, map: TextMap)?

    init(of view: UITextView) {
        self.view = view
        for (index, part) in [label, caret].enumerated() { view.insertSubview(part, at: index) }
    }

    var baseAttributes: [NSAttributedString.Key: Any] { [.font: font, .foregroundColor: view.textColor ?? .label] }

    func size(forWidth width: CGFloat) -> CGSize {
        let text = textSize(forWidth: width)
        return CGSize(width: text.width + insets.horizontal, height: text.height + insets.vertical)
    }

    func layOut() {
        let width = max(view.bounds.width - view.adjustedContentInset.horizontal, 0)
        let height = textSize(forWidth: width).height
        label.frame = CGRect(x: insets.left, y: insets.top, width: max(width - insets.horizontal, 0), height: height)
        view.textContainer.size = CGSize(width: max(width - view.textContainerInset.horizontal, 0), height: height)
        let content = CGSize(width: width, height: height + insets.vertical)
        if view.contentSize != content { view.contentSize = content }
        caret.follow(view, textArea: label.frame)
    }

    /// Where the characters are, measured from the text's own corner.
    var map: TextMap {
        refresh()
        let width = max(view.bounds.width - view.adjustedContentInset.horizontal - insets.horizontal, 1)
        let map = knownMap.flatMap { $0.width == width ? $0.map : nil } ?? label.textLayout.map(forWidth: width)
        knownMap = (width, map)
        return map
    }

    func caretRect(at offset: Int) -> CGRect {
        guard let line = map.line(at: offset) else { return .zero }
        let x = min(line.edges(at: offset).leading, max(label.frame.width, 1))
        return CGRect(x: insets.left + x, y: insets.top + line.frame.minY, width: 2, height: line.frame.height + 1)
    }

    /// A box for each line that a range touches.
    func rects(for range: NSRange) -> [CGRect] {
        guard range.length > 0 else { return [caretRect(at: range.location)] }
        let part = range.lowerBound..<range.upperBound
        return map.lines.filter { $0.range.overlaps(part) }.map {
            $0.bounds(of: part).offsetBy(dx: insets.left, dy: insets.top)
        }
    }

    func character(nearest point: CGPoint) -> Int? {
        map.character(nearest: CGPoint(x: point.x - insets.left, y: point.y - insets.top))?.offset
    }

    private var font: UIFont { view.adjustedForDynamicType(view.font ?? .systemFont(ofSize: 12)) }

    private var insets: UIEdgeInsets {
        let padding = view.textContainer.lineFragmentPadding
        return view.textContainerInset.adding(UIEdgeInsets(top: 0, left: padding, bottom: 0, right: padding))
    }

    private func textSize(forWidth width: CGFloat) -> CGSize {
        refresh()
        return label.sizeThatFits(CGSize(width: max(width - insets.horizontal, 1), height: LabelLayout.unlimited))
    }

    private func refresh() {
        guard exchange(&isStale, with: false) else { return }
        knownMap = nil
        view.updateLinkTap()
        let text = view.buffer.content.filled(with: baseAttributes)
        for (_, range) in view.links {
            // A label would give a link its own look.
            text.removeAttribute(.link, range: range)
            text.addAttributes(view.linkTextAttributes ?? [:], range: range)
        }
        // There is always a line for the caret.
        if text.string.last?.isNewline != false {
            text.append(NSAttributedString(string: "\u{200B}", attributes: baseAttributes))
        }
        label.attributedText = text
        if view.textAlignment != .natural { label.textAlignment = view.textAlignment }
        label.numberOfLines = view.textContainer.maximumNumberOfLines
        label.lineBreakMode = view.textContainer.lineBreakMode
    }
}
