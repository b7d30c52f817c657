/// Allows and follows the editing of a text field.
@preconcurrency @MainActor
public protocol UITextFieldDelegate: NSObjectProtocol {
    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool  // optional
    func textFieldDidBeginEditing(_ textField: UITextField)  // optional
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool  // optional
    func textFieldDidEndEditing(_ textField: UITextField)  // optional
    func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason)  // optional
    func textField(
        _ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String
    ) -> Bool  // optional
    func textFieldDidChangeSelection(_ textField: UITextField)  // optional
    func textFieldShouldClear(_ textField: UITextField) -> Bool  // optional
    func textFieldShouldReturn(_ textField: UITextField) -> Bool  // optional
}
