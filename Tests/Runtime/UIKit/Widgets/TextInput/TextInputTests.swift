import OnionTesting
import Testing
import UIKit

private final class Form: UIViewController, UITextFieldDelegate, UISearchResultsUpdating {
    let fields = [100, 160].map { UITextField(frame: CGRect(x: 20, y: $0, width: 300, height: 34)) }
    var log: [String] = []

    override func viewDidLoad() {
        for field in fields {
            (field.delegate, field.borderStyle) = (self, .roundedRect)
            view.addSubview(field)
        }
    }

    func textFieldDidBeginEditing(_ field: UITextField) { log.append("begin \(field === fields[0] ? 0 : 1)") }
    func textFieldDidEndEditing(_ field: UITextField) { log.append("end \(field === fields[0] ? 0 : 1)") }
    func textFieldShouldReturn(_ field: UITextField) -> Bool { field.resignFirstResponder() }

    func textField(_ field: UITextField, shouldChangeCharactersIn range: NSRange, replacementString text: String)
        -> Bool
    {
        text != "!"
    }

    func updateSearchResults(for search: UISearchController) { log.append("search \(search.searchBar.text ?? "")") }
}

@MainActor
struct TextInputTests {
    @Test func `a tap raises the keyboard, the delegate filters keys, and return ends editing`() {
        let phone = TestDevice("iphone-14")
        let form = phone.show(Form())
        var changes = 0
        form.fields[0].addAction(UIAction { _ in changes += 1 }, for: .editingChanged)
        phone.tap(form.fields[0])
        #expect(phone.keyboardFrame?.height == 336)
        phone.type("Hi!👨‍👩‍👧")
        phone.deleteBackward()
        phone.type("\n")
        #expect(form.fields[0].text == "Hi")
        #expect(changes == 4)
        #expect(form.log == ["begin 0", "end 0"])
        #expect(phone.keyboardFrame == nil)
    }

    @Test func `the keyboard follows the next field's type and accessory`() {
        let phone = TestDevice("iphone-14")
        let (form, bar) = (Form(), UIView(frame: CGRect(x: 0, y: 0, width: 0, height: 44)))
        (form.fields[1].keyboardType, form.fields[1].inputAccessoryView) = (.numberPad, bar)
        for field in phone.show(form).fields { phone.tap(field) }
        #expect(form.log == ["begin 0", "end 0", "begin 1"])
        #expect(bar.frameInWindow == CGRect(x: 0, y: 844 - 291 - 44, width: 390, height: 44))
        #expect(phone.keyboardFrame?.minY == bar.frameInWindow.minY)
    }

    @Test func `secure text is not shown, and the clear button empties the field`() throws {
        let phone = TestDevice()
        let field = phone.show(Form()).fields[0]
        (field.isSecureTextEntry, field.clearButtonMode) = (true, .whileEditing)
        phone.tap(field)
        phone.type("abc")
        #expect(field.findViews(UILabel.self).map(\.text) == ["•••"])
        phone.tap(try #require(field.findView(label: "Clear text")))
        #expect(field.text == "")
    }

    @Test func `text starts after the left view`() {
        let field = UITextField(frame: CGRect(x: 0, y: 0, width: 200, height: 34))
        (field.leftView, field.leftViewMode) = (UIView(frame: CGRect(x: 0, y: 0, width: 12, height: 0)), .always)
        #expect(field.textRect(forBounds: field.bounds) == CGRect(x: 12, y: 0, width: 188, height: 34))
    }

    @Test func `typing with no first responder gives a warning`() {
        let phone = TestDevice()
        phone.show(Form())
        phone.type("a")
        #expect(phone.warnings == ["no view is being edited: tap a field first"])
    }

    @Test func `a text view that does not scroll grows by a line with each return`() {
        let phone = TestDevice("iphone-14")
        let (screen, text) = (UIViewController(), UITextView())
        (text.isScrollEnabled, text.font, text.translatesAutoresizingMaskIntoConstraints) = (
            false, .systemFont(ofSize: 20), false
        )
        screen.view.addSubview(text)
        NSLayoutConstraint.activate([
            text.topAnchor.constraint(equalTo: screen.view.topAnchor, constant: 100),
            text.leftAnchor.constraint(equalTo: screen.view.leftAnchor),
            text.widthAnchor.constraint(equalToConstant: 200),
        ])
        phone.show(screen)
        #expect(text.frame.height == 40)
        phone.tap(text)
        phone.type("one\ntwo\n")
        #expect(abs(text.frame.height - (16 + 3 * 23.87)) < 0.5)
    }

    @Test func `a search controller stands in the navigation bar and reports each change`() throws {
        let phone = TestDevice("iphone-x")
        let (form, results) = (Form(), UIViewController())
        let search = UISearchController(searchResultsController: results)
        (search.searchResultsUpdater, form.navigationItem.searchController) = (form, search)
        phone.show(UINavigationController(rootViewController: form))
        #expect(form.view.safeAreaInsets.top == 140)
        phone.tap(search.searchBar.searchTextField)
        phone.type("ab")
        #expect(results.view.window != nil)
        phone.tap(try #require(search.searchBar.findView(label: "Cancel")))
        #expect(form.log == ["search ", "search a", "search ab", "search "])
        #expect(results.view.window == nil)
    }
}
