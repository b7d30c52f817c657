/// Hears when a search controller comes and goes.
@preconcurrency @MainActor
public protocol UISearchControllerDelegate: NSObjectProtocol {
    func willPresentSearchController(_ searchController: UISearchController)  // optional
    func didPresentSearchController(_ searchController: UISearchController)  // optional
    func willDismissSearchController(_ searchController: UISearchController)  // optional
    func didDismissSearchController(_ searchController: UISearchController)  // optional
}
