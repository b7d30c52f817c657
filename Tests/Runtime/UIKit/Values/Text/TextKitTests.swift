import OnionTesting
import Testing
import UIKit

@MainActor
struct TextKitTests {
    private let phone = TestDevice("iphone-14")
    private let font = UIFont.monospacedSystemFont(ofSize: 20, weight: .regular)
    private var advance: CGFloat { "m".size(withAttributes: [.font: font]).width }

    private func stack(_ text: String, columns: CGFloat) -> (NSTextStorage, NSLayoutManager, NSTextContainer) {
        let (storage, manager) = (NSTextStorage(string: text, attributes: [.font: font]), NSLayoutManager())
        let container = NSTextContainer(size: CGSize(width: columns * advance + 10, height: 1000))
        manager.addTextContainer(container)
        storage.addLayoutManager(manager)
        return (storage, manager, container)
    }

    @Test func `lines cover the text in UTF-16 ranges, with their breaks`() {
        let (storage, manager, container) = stack("one two three\r\né😀\u{2028}x", columns: 8.5)
        var ranges: [NSRange] = []
        manager.enumerateLineFragments(forGlyphRange: manager.glyphRange(for: container)) { _, _, _, range, _ in
            ranges.append(range)
        }
        #expect(ranges.map(\.location) == [0, 8, 15, 19] && ranges.last?.upperBound == storage.length)
        #expect(abs(manager.usedRect(for: container).height - 4 * font.lineHeight) < 0.01)
    }

    @Test func `a point finds its character, and a range its box`() {
        let (storage, manager, container) = stack("one two three", columns: 8.5)
        let box = manager.boundingRect(forGlyphRange: NSRange(location: 9, length: 2), in: container)
        #expect(
            abs(box.minX - 5 - advance) < 0.1 && abs(box.width - 2 * advance) < 0.1
                && abs(box.minY - font.lineHeight) < 0.01)
        var fraction: CGFloat = 0
        let point = CGPoint(x: 5 + 4.25 * advance, y: 3)
        #expect(
            manager.characterIndex(for: point, in: container, fractionOfDistanceBetweenInsertionPoints: &fraction) == 4)
        #expect(abs(fraction - 0.25) < 0.02)
        storage.deleteCharacters(in: NSRange(location: 3, length: 10))
        #expect(abs(manager.usedRect(for: container).width - 3 * advance - 10) < 0.1)
    }

    @Test func `a text view and its storage follow each other, through a highlighter`() {
        final class Highlighter: NSTextStorage {
            let backing = NSMutableAttributedString(string: "")
            override var string: String { backing.string }
            override func attributes(at location: Int, effectiveRange range: NSRangePointer?) -> [Key: Any] {
                backing.attributes(at: location, effectiveRange: range)
            }
            override func replaceCharacters(in range: NSRange, with str: String) {
                backing.replaceCharacters(in: range, with: str)
                edited(.editedCharacters, range: range, changeInLength: str.utf16.count - range.length)
            }
            override func setAttributes(_ attrs: [Key: Any]?, range: NSRange) {
                backing.setAttributes(attrs, range: range)
                edited(.editedAttributes, range: range, changeInLength: 0)
            }
            override func processEditing() {
                let word = NSString(string: string).range(of: "let")
                if word.length > 0 { addAttribute(.foregroundColor, value: UIColor.red, range: word) }
                super.processEditing()
            }
        }
        let (storage, manager, container) = (Highlighter(), NSLayoutManager(), NSTextContainer(size: .zero))
        manager.addTextContainer(container)
        storage.addLayoutManager(manager)
        let view = UITextView(frame: CGRect(x: 0, y: 100, width: 300, height: 100), textContainer: container)
        phone.show(UIViewController()).view.addSubview(view)
        phone.tap(view)
        phone.type("a let")
        #expect(storage.string == "a let" && view.selectedRange.location == 5)
        #expect(view.attributedText.attribute(.foregroundColor, at: 3, effectiveRange: nil) as? UIColor == .red)
        view.textStorage.append(NSAttributedString(string: "!"))
        #expect(view.text == "a let!" && phone.warnings == [])
    }

    @Test func `an attachment takes its room, and is drawn on the baseline`() {
        let attachment = NSTextAttachment()
        attachment.image = UIGraphicsImageRenderer(size: CGSize(width: 30, height: 40)).image { context in
            UIColor.red.setFill()
            context.fill(CGRect(x: 0, y: 0, width: 30, height: 40))
        }
        let text = NSMutableAttributedString(string: "m")
        text.append(NSAttributedString(attachment: attachment))
        text.addAttribute(.font, value: font, range: NSRange(location: 0, length: 2))
        #expect(abs(text.size().width - advance - 30) < 0.01 && abs(text.size().height - 40 + font.descender) < 0.01)
        let label = UILabel()
        label.attributedText = text
        label.sizeToFit()
        let drawn = DrawnContent(of: label)
        #expect(
            [drawn[Int(advance) + 15, 2], drawn[Int(advance) + 15, 38], drawn[Int(advance) + 15, 42]] == [
                "red", "red", "clear",
            ])
    }

    @Test func `a shadow lies at its offset`() {
        let (shadow, label) = (NSShadow(), UILabel(frame: CGRect(x: 0, y: 0, width: 100, height: 60)))
        (shadow.shadowColor, shadow.shadowOffset) = (UIColor.blue, CGSize(width: 40, height: 0))
        label.attributedText = NSAttributedString(
            string: "█", attributes: [.font: font, .foregroundColor: UIColor.red, .shadow: shadow])
        let drawn = DrawnContent(of: label)
        #expect([drawn[5, 30], drawn[25, 30], drawn[45, 30]] == ["red", "clear", "blue"])
    }

    @Test func `tabs stop every 28 points, or where the paragraph says`() {
        #expect(abs("m\t\tm".size(withAttributes: [.font: font]).width - 56 - advance) < 0.1)
        let style = NSMutableParagraphStyle()
        style.tabStops = [NSTextTab(textAlignment: .right, location: 200)]
        #expect(abs("m\tmm".size(withAttributes: [.font: font, .paragraphStyle: style]).width - 200) < 0.1)
    }

    @Test func `a tap on a link asks the delegate, and one beside it does not`() {
        final class Asked: NSObject, UITextViewDelegate {
            var links: [String] = []
            func textView(_: UITextView, shouldInteractWith url: URL, in: NSRange, interaction: UITextItemInteraction)
                -> Bool
            {
                links.append(url.absoluteString)
                return false
            }
        }
        let (view, asked) = (UITextView(frame: CGRect(x: 0, y: 100, width: 390, height: 100)), Asked())
        (view.font, view.text, view.isEditable, view.dataDetectorTypes) = (font, "At example.org now", false, .link)
        view.delegate = asked
        phone.show(UIViewController()).view.addSubview(view)
        for column: CGFloat in [1, 6, 17] { phone.tap(at: CGPoint(x: 5 + column * advance, y: 120)) }
        #expect(asked.links == ["http://example.org"] && phone.warnings == [])
    }

    @Test func `a text layer draws from its top, in its own size and colour`() {
        let layer = CATextLayer()
        (layer.string, layer.font, layer.fontSize, layer.foregroundColor) = ("██", font, 40, UIColor.green.cgColor)
        #expect(layer.preferredFrameSize().width == (4 * advance).rounded(.up))
        layer.frame = CGRect(x: 0, y: 0, width: 100, height: 200)
        let picture = UIGraphicsImageRenderer(size: layer.bounds.size).image { layer.render(in: $0.cgContext) }
        let drawn = DrawnContent(of: Painted(picture))
        #expect([drawn[10, 20], drawn[10, 100]] == ["green", "clear"])
    }

    private final class Painted: UIView {
        private var picture = UIImage()
        convenience init(_ picture: UIImage) {
            self.init(frame: CGRect(origin: .zero, size: picture.size))
            self.picture = picture
        }
        override func draw(_ rect: CGRect) { picture.draw(at: .zero) }
    }
}
