import OnionDocuments

extension Property {
    static let textField: [Property] = [
        inputTraits,
        .color("textColor", \UITextField.textColor),
        .choice("textAlignment", \UITextField.textAlignment, NSTextAlignment.storedNames),
        .flag("adjustsFontSizeToFit", \UITextField.adjustsFontSizeToFitWidth, default: true),
        .number("minimumFontSize", \UITextField.minimumFontSize, default: 17),
        Property("borderStyle", "clearButtonMode") { (field: UITextField, stored) in
            field.borderStyle = stored.enumCase("borderStyle") ?? UITextField.BorderStyle.none
            field.clearButtonMode = stored.enumCase("clearButtonMode") ?? .never
        },
        Property("fontDescription") { (field: UITextField, stored) in field.font = stored.font("fontDescription") },
        Property("text", "attributedText") { (field: UITextField, stored) in field.attributedText = stored.inputText },
    ]

    static let textView: [Property] = [
        inputTraits,
        .color("textColor", \UITextView.textColor),
        .choice("textAlignment", \UITextView.textAlignment, NSTextAlignment.storedNames),
        Property("fontDescription") { (view: UITextView, stored) in view.font = stored.font("fontDescription") },
        Property("text", "attributedText") { (view: UITextView, stored) in
            view.attributedText = stored.inputText
            // Attributed text has an alignment of its own.
            if stored.child("attributedText") != nil { view.textAlignment = .natural }
        },
    ]

    static let searchBar: [Property] = [
        inputTraits,
        .string("text", \UISearchBar.text),
        .string("placeholder", \UISearchBar.placeholder),
        .color("barTintColor", \UISearchBar.barTintColor),
        .choice(
            "searchBarStyle", \UISearchBar.searchBarStyle,
            ["default": .default, "prominent": .prominent, "minimal": .minimal]),
    ]

    private static let inputTraits: Property = Property("textInputTraits") { (view: UIView, stored) in
        guard let input = (view as? UISearchBar)?.searchTextField ?? view as? any StoredInputTraits,
            let traits = stored.child("textInputTraits")
        else { return }
        input.keyboardType = traits.enumCase("keyboardType") ?? .default
        input.returnKeyType = traits.enumCase("returnKeyType") ?? input.returnKeyType
        input.autocapitalizationType = traits.enumCase("autocapitalizationType") ?? UITextAutocapitalizationType.none
        input.autocorrectionType = traits.enumCase("autocorrectionType") ?? .default
        input.spellCheckingType = traits.enumCase("spellCheckingType") ?? .default
        input.enablesReturnKeyAutomatically =
            traits.element.flag("enablesReturnKeyAutomatically") ?? (view is UISearchBar)
        input.isSecureTextEntry = traits.element.flag("secureTextEntry") ?? false
    }
}

extension StoredObject {
    fileprivate var inputText: NSAttributedString {
        attributedString("attributedText") ?? NSAttributedString(string: element.string("text") ?? "")
    }
}

/// The input traits that files store. Those of `UITextInputTraits` are optional, and cannot be set through it.
@MainActor
private protocol StoredInputTraits: AnyObject {
    var keyboardType: UIKeyboardType { get set }
    var returnKeyType: UIReturnKeyType { get set }
    var autocapitalizationType: UITextAutocapitalizationType { get set }
    var autocorrectionType: UITextAutocorrectionType { get set }
    var spellCheckingType: UITextSpellCheckingType { get set }
    var enablesReturnKeyAutomatically: Bool { get set }
    var isSecureTextEntry: Bool { get set }
}

extension UITextField: StoredInputTraits {}
extension UITextView: StoredInputTraits {}
