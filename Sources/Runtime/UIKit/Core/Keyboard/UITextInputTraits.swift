/// The keyboard that a view asks for. The simulated one follows the type in its height, and corrects nothing.
@preconcurrency @MainActor
public protocol UITextInputTraits: NSObjectProtocol {
    // optional: autocapitalizationType
    // default: .sentences
    var autocapitalizationType: UITextAutocapitalizationType { get set }

    // optional: autocorrectionType
    // default: .default
    var autocorrectionType: UITextAutocorrectionType { get set }

    // optional: spellCheckingType
    // default: .default
    var spellCheckingType: UITextSpellCheckingType { get set }

    // optional: smartQuotesType
    // default: .default
    var smartQuotesType: UITextSmartQuotesType { get set }

    // optional: smartDashesType
    // default: .default
    var smartDashesType: UITextSmartDashesType { get set }

    // optional: smartInsertDeleteType
    // default: .default
    var smartInsertDeleteType: UITextSmartInsertDeleteType { get set }

    // optional: keyboardType
    // default: .default
    var keyboardType: UIKeyboardType { get set }

    // optional: keyboardAppearance
    // default: .default
    var keyboardAppearance: UIKeyboardAppearance { get set }

    // optional: returnKeyType
    // default: .default
    var returnKeyType: UIReturnKeyType { get set }

    // optional: enablesReturnKeyAutomatically
    // default: false
    var enablesReturnKeyAutomatically: Bool { get set }

    // optional: textContentType
    // default: nil
    var textContentType: UITextContentType! { get set }

    // optional: isSecureTextEntry
    // default: false
    var isSecureTextEntry: Bool { get set }
}
