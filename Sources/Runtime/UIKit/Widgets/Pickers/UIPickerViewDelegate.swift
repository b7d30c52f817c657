/// Fills a picker's rows, and hears which is chosen.
@preconcurrency @MainActor
public protocol UIPickerViewDelegate: NSObjectProtocol {
    // optional: pickerView:widthForComponent:
    // default: pickerView.evenWidth
    func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat

    // optional: pickerView:rowHeightForComponent:
    // default: 32
    func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat

    // optional: pickerView:titleForRow:forComponent:
    // default: nil
    func pickerView(
        _ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int
    ) -> String?

    // optional: pickerView:attributedTitleForRow:forComponent:
    // default: nil
    func pickerView(
        _ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int
    ) -> NSAttributedString?

    // optional: pickerView:viewForRow:forComponent:reusingView:
    // default: OptionalMethodProbe.unimplemented(UIView())
    func pickerView(
        _ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?
    ) -> UIView

    // optional: pickerView:didSelectRow:inComponent:
    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)
}
