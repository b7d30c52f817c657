/// Allows and follows the editing of a text field.
@preconcurrency @MainActor
public protocol UITextFieldDelegate: NSObjectProtocol {
    // optional: textFieldShouldBeginEditing:
    // default: true
    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool

    // optional: textFieldDidBeginEditing:
    func textFieldDidBeginEditing(_ textField: UITextField)

    // optional: textFieldShouldEndEditing:
    // default: true
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool

    // optional: textFieldDidEndEditing:
    func textFieldDidEndEditing(_ textField: UITextField)

    // optional: textFieldDidEndEditing:reason:
    // default: textFieldDidEndEditing(textField)
    func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason)

    // optional: textField:shouldChangeCharactersInRange:replacementString:
    // default: true
    func textField(
        _ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String
    ) -> Bool

    // optional: textFieldDidChangeSelection:
    func textFieldDidChangeSelection(_ textField: UITextField)

    // optional: textFieldShouldClear:
    // default: true
    func textFieldShouldClear(_ textField: UITextField) -> Bool

    // optional: textFieldShouldReturn:
    // default: true
    func textFieldShouldReturn(_ textField: UITextField) -> Bool
}
