/// Hears when a search controller comes and goes.
@preconcurrency @MainActor
public protocol UISearchControllerDelegate: NSObjectProtocol {
    // optional: willPresentSearchController:
    func willPresentSearchController(_ searchController: UISearchController)

    // optional: didPresentSearchController:
    func didPresentSearchController(_ searchController: UISearchController)

    // optional: willDismissSearchController:
    func willDismissSearchController(_ searchController: UISearchController)

    // optional: didDismissSearchController:
    func didDismissSearchController(_ searchController: UISearchController)
}
