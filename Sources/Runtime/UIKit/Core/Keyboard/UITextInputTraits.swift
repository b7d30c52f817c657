/// The keyboard that a view asks for. The simulated one follows the type in its height, and corrects nothing.
@preconcurrency @MainActor
public protocol UITextInputTraits: NSObjectProtocol {
    var autocapitalizationType: UITextAutocapitalizationType { get set }  // optional
    var autocorrectionType: UITextAutocorrectionType { get set }  // optional
    var spellCheckingType: UITextSpellCheckingType { get set }  // optional
    var smartQuotesType: UITextSmartQuotesType { get set }  // optional
    var smartDashesType: UITextSmartDashesType { get set }  // optional
    var smartInsertDeleteType: UITextSmartInsertDeleteType { get set }  // optional
    var keyboardType: UIKeyboardType { get set }  // optional
    var keyboardAppearance: UIKeyboardAppearance { get set }  // optional
    var returnKeyType: UIReturnKeyType { get set }  // optional
    var enablesReturnKeyAutomatically: Bool { get set }  // optional
    var textContentType: UITextContentType! { get set }  // optional
    var isSecureTextEntry: Bool { get set }  // optional
}
