/// Fills a picker's rows, and hears which is chosen.
@preconcurrency @MainActor
public protocol UIPickerViewDelegate: NSObjectProtocol {
    func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat  // optional
    func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat  // optional
    func pickerView(
        _ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int
    ) -> String?  // optional
    func pickerView(
        _ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int
    ) -> NSAttributedString?  // optional
    func pickerView(
        _ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?
    ) -> UIView  // optional
    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)  // optional
}
