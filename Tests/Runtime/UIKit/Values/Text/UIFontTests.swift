import OnionTesting
import Testing
import UIKit

@MainActor
struct UIFontTests {
    @Test func `the system font has Apple's vertical metrics`() {
        let font = UIFont.systemFont(ofSize: 17)
        #expect(
            [font.ascender, font.descender, font.lineHeight].map { ($0 * 1000).rounded() } == [16187, -4101, 20287])
    }

    @Test func `a text style follows the text size`() {
        let phone = TestDevice("iphone-14")
        #expect(UIFont.preferredFont(forTextStyle: .title1).pointSize == 28)
        phone.contentSize = .accessibilityExtraExtraExtraLarge
        let font = UIFont.preferredFont(forTextStyle: .headline)
        #expect(font.pointSize == 53 && font.fontDescriptor.symbolicTraits == .traitBold)
        #expect(abs(font.lineHeight + font.leading - 62) < 1e-9)
    }

    @Test(arguments: [(UIContentSizeCategory.extraSmall, 47), (.extraExtraExtraLarge, 71), (.accessibilityLarge, 98)])
    func `font metrics scale 18 as a phone does`(category: UIContentSizeCategory, pixels: Int) {
        let phone = TestDevice("iphone-14")
        phone.contentSize = category
        #expect(UIFontMetrics.default.scaledValue(for: 18) == CGFloat(pixels) / 3)
    }

    @Test func `a scaled font stops at its maximum`() {
        let phone = TestDevice("iphone-14")
        phone.contentSize = .accessibilityLarge
        #expect(UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 20), maximumPointSize: 24).pointSize == 24)
    }

    @Test(arguments: [
        ("HelveticaNeue-Bold", "Helvetica Neue"), ("ArialMT", "Arial"), ("TimesNewRomanPS-BoldMT", "Times New Roman"),
        ("Courier New", "Courier New"), ("Menlo-Regular", "Menlo"), ("Comic Sans", nil),
    ])
    func `a font is found by its name`(name: String, family: String?) {
        #expect(UIFont(name: name, size: 12)?.familyName == family)
    }

    @Test func `a stand-in for Helvetica has its widths`() throws {
        // H, e, l, l and o are 722, 556, 222, 222 and 556 thousandths wide.
        let font = try #require(UIFont(name: "Helvetica", size: 100))
        #expect(abs("Hello".size(withAttributes: [.font: font]).width - 227.8) < 0.1)
    }

    @Test func `a descriptor changes one trait and keeps the rest`() throws {
        let descriptor = try #require(UIFont.systemFont(ofSize: 20).fontDescriptor.withSymbolicTraits(.traitItalic))
        #expect(UIFont(descriptor: descriptor, size: 0) == .italicSystemFont(ofSize: 20))
        let heavy = UIFont.systemFont(ofSize: 20).fontDescriptor
            .addingAttributes([.traits: [UIFontDescriptor.TraitKey.weight: UIFont.Weight.heavy]])
        #expect(UIFont(descriptor: heavy, size: 9) == .systemFont(ofSize: 9, weight: .heavy))
    }

    @Test func `monospaced digits are all one width`() {
        let font = UIFont.monospacedDigitSystemFont(ofSize: 17, weight: .regular)
        #expect("111".size(withAttributes: [.font: font]) == "808".size(withAttributes: [.font: font]))
    }

    @Test func `a string wraps only when asked to use line fragments`() throws {
        let text = NSAttributedString(
            string: "aaaa bbbb", attributes: [.font: try #require(UIFont(name: "Courier", size: 10))])
        let room = CGSize(width: 40, height: CGFloat.greatestFiniteMagnitude)
        #expect(text.boundingRect(with: room, options: .usesLineFragmentOrigin, context: nil).height == 20)
        #expect(text.boundingRect(with: room, context: nil).height == 10)
    }
}
