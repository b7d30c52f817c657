/// Hears of the rows that a table is about to need.
@preconcurrency @MainActor
public protocol UITableViewDataSourcePrefetching: NSObjectProtocol {
    // selector: tableView:prefetchRowsAtIndexPaths:
    func tableView(_ tableView: UITableView, prefetchRowsAt indexPaths: [IndexPath])

    // optional: tableView:cancelPrefetchingForRowsAtIndexPaths:
    func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt indexPaths: [IndexPath])
}
