/// Gives a table its rows.
@preconcurrency @MainActor
public protocol UITableViewDataSource: NSObjectProtocol {
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
    func numberOfSections(in tableView: UITableView) -> Int  // optional
    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String?  // optional
    func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String?  // optional
    func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool  // optional
    func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool  // optional
    func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    )  // optional
    func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    )  // optional
    func sectionIndexTitles(for tableView: UITableView) -> [String]?  // optional
    func tableView(
        _ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int
    ) -> Int  // optional
}
