/// Forwards the events of a search bar's subviews to its delegate and its search controller.
@MainActor
final class SearchEventForwarder: NSObject, UITextFieldDelegate {
    private unowned let bar: UISearchBar

    init(to bar: UISearchBar) { self.bar = bar }

    func textDidChange() {
        bar.delegate?.searchBar(bar, textDidChange: bar.text ?? "")
        bar.manager?.updateResults()
    }

    func didCancel() {
        bar.delegate?.searchBarCancelButtonClicked(bar)
        bar.manager?.isActive = false
    }

    func didChoose(scope: Int) {
        bar.selectedScopeButtonIndex = scope
        bar.delegate?.searchBar(bar, selectedScopeButtonIndexDidChange: scope)
        bar.manager?.updateResults()
    }

    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool {
        bar.delegate?.searchBarShouldBeginEditing(bar) != false
    }

    func textFieldDidBeginEditing(_ textField: UITextField) {
        bar.delegate?.searchBarTextDidBeginEditing(bar)
        bar.manager?.isActive = true
    }

    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool {
        bar.delegate?.searchBarShouldEndEditing(bar) != false
    }

    func textFieldDidEndEditing(_ textField: UITextField) { bar.delegate?.searchBarTextDidEndEditing(bar) }

    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    { bar.delegate?.searchBar(bar, shouldChangeTextIn: range, replacementText: string) != false }

    func textFieldShouldReturn(_ textField: UITextField) -> Bool {
        bar.delegate?.searchBarSearchButtonClicked(bar)
        if bar.manager != nil { textField.resignFirstResponder() }
        return true
    }
}
