import OnionTesting
import Testing
import UIKit

@MainActor
struct AttributedButtonTests {
    @Test func `the two kinds of attributed string convert with their attributes`() {
        var text = AttributedString("Hot 🍕", attributes: AttributeContainer([.kern: 2, .underlineStyle: 1]))
        text[text.range(of: "🍕")!].foregroundColor = .red
        let bridged = NSAttributedString(text)
        var range = NSRange()
        #expect(bridged.attribute(.foregroundColor, at: 4, effectiveRange: &range) as? UIColor == .red)
        #expect(range == NSRange(location: 4, length: 2) && text.kern == 2 && text.underlineStyle == .single)
        #expect(AttributedString(bridged) == text)
    }

    @Test func `a configuration's title keeps its own attributes, and a transformer sees the defaults`() {
        var configuration = UIButton.Configuration.filled()
        configuration.attributedTitle = AttributedString(
            "Pay", attributes: AttributeContainer([.font: UIFont.systemFont(ofSize: 30)]))
        configuration.title = "Pay now"
        let button = UIButton(configuration: configuration)
        #expect(button.titleLabel?.font.pointSize == 30 && button.titleLabel?.textColor == .white)
        button.configuration?.titleTextAttributesTransformer = .init { incoming in
            var outgoing = incoming
            outgoing.font = incoming.font?.withSize(10)
            return outgoing
        }
        #expect(button.titleLabel?.font.pointSize == 10 && button.titleLabel?.text == "Pay now")
    }

    @Test func `a spinner takes the image's place`() {
        var configuration = UIButton.Configuration.plain()
        configuration.title = "Wait"
        let plain = UIButton(configuration: configuration).intrinsicContentSize.width
        (configuration.showsActivityIndicator, configuration.imagePadding) = (true, 8)
        #expect(UIButton(configuration: configuration).intrinsicContentSize.width == plain + 28)
    }

    @Test func `a view describes itself as the debugger does`() {
        let (view, label) = (UIView(frame: CGRect(x: 0, y: 0, width: 10.5, height: 20)), UILabel())
        (label.text, view.autoresizingMask) = ("Hi", [.flexibleWidth, .flexibleHeight])
        view.addSubview(label)
        let text = "\(view.perform(Selector("recursiveDescription")).takeUnretainedValue())".replacing(
            /: 0x\w+/, with: "")
        #expect(
            text.hasPrefix(
                "<UIView; frame = (0 0; 10.5 20); autoresize = W+H; layer = <CALayer>>\n   | <UILabel; frame = (0 0; 0 0); text = 'Hi';"
            ))
    }
}
