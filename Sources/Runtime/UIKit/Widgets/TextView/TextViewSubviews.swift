/// The label and the caret inside a text view.
@MainActor
final class TextViewSubviews {
    /// Whether the label needs the view's current text.
    var isStale: Bool = true

    private unowned let view: UITextView
    private let label: UILabel = UILabel()
    private let caret: CaretView = CaretView()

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

    /// Found by measuring the text before the caret, so it is exact for left-aligned text.
    func caretRect(at offset: Int) -> CGRect {
        let room = CGSize(width: max(label.frame.width, 1), height: 0)
        func measure(_ text: String) -> CGSize {
            // The mark has no width, and keeps a last line that is empty.
            (text + "\u{200B}").boundingRect(
                with: room, options: [.usesLineFragmentOrigin, .usesFontLeading], attributes: [.font: font],
                context: nil
            ).size
        }
        let before = view.buffer.text(in: NSRange(location: 0, length: offset))
        let paragraph = Array(before.split(separator: "\n", omittingEmptySubsequences: false).last ?? "")
        let height = measure(String(paragraph)).height
        // The last line starts at the word with which the paragraph first reaches its full height.
        var (low, high) = (0, paragraph.count)
        while low < high {
            let middle = (low + high) / 2
            if measure(String(paragraph[...middle])).height < height { low = middle + 1 } else { high = middle }
        }
        let start = paragraph[..<low].lastIndex(of: " ").map { $0 + 1 } ?? low
        let x = String(paragraph[start...]).size(withAttributes: [.font: font]).width
        let y = measure(before).height - font.lineHeight
        return CGRect(x: insets.left + min(x, room.width), y: insets.top + y, width: 2, height: font.lineHeight + 1)
    }

    private var font: UIFont { view.adjustedForDynamicType(view.font ?? .systemFont(ofSize: 12)) }

    private var insets: UIEdgeInsets {
        let padding = view.textContainer.lineFragmentPadding
        return view.textContainerInset.adding(UIEdgeInsets(top: 0, left: padding, bottom: 0, right: padding))
    }

    private func textSize(forWidth width: CGFloat) -> CGSize {
        if exchange(&isStale, with: false) { showText() }
        return label.sizeThatFits(CGSize(width: max(width - insets.horizontal, 1), height: LabelLayout.unlimited))
    }

    private func showText() {
        let text = view.buffer.content.filled(with: baseAttributes)
        if text.length > 0 {
            view.buffer.content.enumerateAttribute(.link, in: NSRange(location: 0, length: text.length)) {
                link, range, _ in
                if link != nil { text.addAttributes(view.linkTextAttributes ?? [:], range: range) }
            }
        }
        // There is always a line for the caret.
        if text.string.last?.isNewline != false {
            text.append(NSAttributedString(string: " ", attributes: baseAttributes))
        }
        label.attributedText = text
        if view.textAlignment != .natural { label.textAlignment = view.textAlignment }
        label.numberOfLines = view.textContainer.maximumNumberOfLines
        label.lineBreakMode = view.textContainer.lineBreakMode
    }
}
