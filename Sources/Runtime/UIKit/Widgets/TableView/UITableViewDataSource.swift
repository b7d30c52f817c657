/// Gives a table its rows.
@preconcurrency @MainActor
public protocol UITableViewDataSource: NSObjectProtocol {
    // selector: tableView:numberOfRowsInSection:
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int

    // selector: tableView:cellForRowAtIndexPath:
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell

    // optional: numberOfSectionsInTableView:
    // default: 1
    func numberOfSections(in tableView: UITableView) -> Int

    // optional: tableView:titleForHeaderInSection:
    // default: nil
    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String?

    // optional: tableView:titleForFooterInSection:
    // default: nil
    func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String?

    // optional: tableView:canEditRowAtIndexPath:
    // default: OptionalMethodProbe.unimplemented(true)
    func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool

    // optional: tableView:canMoveRowAtIndexPath:
    // default: OptionalMethodProbe.unimplemented(false)
    func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool

    // optional: tableView:commitEditingStyle:forRowAtIndexPath:
    func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    )

    // optional: tableView:moveRowAtIndexPath:toIndexPath:
    // default: OptionalMethodProbe.unimplemented()
    func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    )

    // optional: sectionIndexTitlesForTableView:
    // default: nil
    func sectionIndexTitles(for tableView: UITableView) -> [String]?

    // optional: tableView:sectionForSectionIndexTitle:atIndex:
    // default: index
    func tableView(
        _ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int
    ) -> Int
}
