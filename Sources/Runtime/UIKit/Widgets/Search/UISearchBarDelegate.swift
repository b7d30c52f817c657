/// Allows and follows the use of a search bar.
@preconcurrency @MainActor
public protocol UISearchBarDelegate: UIBarPositioningDelegate {
    func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool  // optional
    func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)  // optional
    func searchBarShouldEndEditing(_ searchBar: UISearchBar) -> Bool  // optional
    func searchBarTextDidEndEditing(_ searchBar: UISearchBar)  // optional
    func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)  // optional
    func searchBar(
        _ searchBar: UISearchBar, shouldChangeTextIn range: NSRange, replacementText text: String
    ) -> Bool  // optional
    func searchBarSearchButtonClicked(_ searchBar: UISearchBar)  // optional
    func searchBarCancelButtonClicked(_ searchBar: UISearchBar)  // optional
    func searchBar(_ searchBar: UISearchBar, selectedScopeButtonIndexDidChange selectedScope: Int)  // optional
}
