import OnionTesting
import Testing
import UIKit

private final class Censor: NSObject, UITextFieldDelegate {
    func textField(_ field: UITextField, shouldChangeCharactersIn range: NSRange, replacementString text: String)
        -> Bool
    {
        false
    }
}

@MainActor
struct EditingTests {
    private func edit<View: UIView>(_ view: View, on phone: TestDevice) -> View {
        view.frame = CGRect(x: 0, y: 100, width: 300, height: 100)
        phone.show(UIViewController()).view.addSubview(view)
        phone.tap(view)
        return view
    }

    @Test func `composed text is marked until the input method commits its choice`() {
        let field = edit(UITextField(), on: TestDevice())
        InputSession.enter("a")
        InputSession.compose("に", caret: 1)
        InputSession.compose("にほん", caret: 3)
        #expect(field.text == "aにほん")
        #expect(field.markedTextRange.flatMap(field.text(in:)) == "にほん")
        InputSession.enter("日本")
        InputSession.compose("", caret: 0)
        #expect(field.text == "a日本")
        #expect(field.markedTextRange == nil)
    }

    @Test func `composed text that the delegate refuses is taken away`() {
        let (field, censor) = (edit(UITextField(), on: TestDevice()), Censor())
        field.delegate = censor
        InputSession.compose("に", caret: 1)
        InputSession.enter("二")
        #expect(withExtendedLifetime(censor) { field.text } == "")
    }

    @Test func `arrows and the delete key step over whole characters`() {
        let field = edit(UITextField(), on: TestDevice())
        InputSession.enter("a👨‍👩‍👧b")
        for key: EditingKey in [.left, .left, .delete, .home, .right] { key.press() }
        InputSession.enter("-")
        #expect(field.text == "a-b")
    }

    @Test func `up and down keep the column`() {
        let phone = TestDevice()
        let view = edit(UITextView(), on: phone)
        phone.type("aaaa\naaaa\naa")
        EditingKey.up.press()
        #expect(view.selectedRange.location == 7)
        for key: EditingKey in [.up, .up, .down] { key.press() }
        #expect(view.selectedRange.location == 7)
    }

    @Test func `a tap in a field that is being edited moves its caret`() {
        let phone = TestDevice()
        let field = edit(UITextField(), on: phone)
        phone.type("world")
        phone.tap(at: CGPoint(x: 1, y: 150))
        phone.type("a ")
        #expect(field.text == "a world")
    }

    @Test func `a password cannot be copied`() {
        let field = edit(UITextField(), on: TestDevice())
        InputSession.enter("secret")
        EditingKey.selectAll.press()
        #expect(EditingKey.copy.press() == "secret")
        field.isSecureTextEntry = true
        #expect(EditingKey.cut.press() == nil)
        #expect(field.text == "secret")
    }

    @Test func `tab goes round the fields`() {
        let (first, second) = (edit(UITextField(), on: TestDevice()), UITextField())
        first.superview?.addSubview(second)
        EditingKey.tab.press()
        #expect(second.isFirstResponder)
        EditingKey.tab.press()
        #expect(first.isFirstResponder)
    }

    @Test func `a number pad gets the height of the new orientation`() {
        let (phone, field) = (TestDevice("iphone-14"), UITextField())
        field.keyboardType = .numberPad
        _ = edit(field, on: phone)
        phone.rotate(to: .landscape)
        #expect(phone.keyboardFrame?.height == 164)
    }

    @Test func `a place far outside the text is no place, and equal ranges are equal`() {
        let view = edit(UITextView(), on: TestDevice())
        view.text = "ab"
        view.scrollRangeToVisible(NSRange(location: NSNotFound, length: 1))
        #expect(view.position(from: view.endOfDocument, offset: .max) == nil)
        #expect(view.position(from: view.endOfDocument, offset: -2) == view.beginningOfDocument)
        #expect(view.selectedTextRange == view.textRange(from: view.endOfDocument, to: view.endOfDocument))
    }

    @Test func `a search bar passes its traits to its field`() {
        let bar = UISearchBar()
        (bar.spellCheckingType, bar.textContentType) = (.no, .URL)
        #expect(bar.searchTextField.spellCheckingType == .no && bar.searchTextField.textContentType.rawValue == "url")
    }
}
