/// Allows and follows the use of a search bar.
@preconcurrency @MainActor
public protocol UISearchBarDelegate: UIBarPositioningDelegate {
    // optional: searchBarShouldBeginEditing:
    // default: true
    func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool

    // optional: searchBarTextDidBeginEditing:
    func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)

    // optional: searchBarShouldEndEditing:
    // default: true
    func searchBarShouldEndEditing(_ searchBar: UISearchBar) -> Bool

    // optional: searchBarTextDidEndEditing:
    func searchBarTextDidEndEditing(_ searchBar: UISearchBar)

    // optional: searchBar:textDidChange:
    func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)

    // optional: searchBar:shouldChangeTextInRange:replacementText:
    // default: true
    func searchBar(
        _ searchBar: UISearchBar, shouldChangeTextIn range: NSRange, replacementText text: String
    ) -> Bool

    // optional: searchBarSearchButtonClicked:
    func searchBarSearchButtonClicked(_ searchBar: UISearchBar)

    // optional: searchBarCancelButtonClicked:
    func searchBarCancelButtonClicked(_ searchBar: UISearchBar)

    // optional: searchBar:selectedScopeButtonIndexDidChange:
    func searchBar(_ searchBar: UISearchBar, selectedScopeButtonIndexDidChange selectedScope: Int)
}
