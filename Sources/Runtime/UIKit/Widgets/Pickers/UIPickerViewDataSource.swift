/// Says how many wheels and rows a picker has.
@preconcurrency @MainActor
public protocol UIPickerViewDataSource: NSObjectProtocol {
    // selector: numberOfComponentsInPickerView:
    func numberOfComponents(in pickerView: UIPickerView) -> Int

    // selector: pickerView:numberOfRowsInComponent:
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
}
