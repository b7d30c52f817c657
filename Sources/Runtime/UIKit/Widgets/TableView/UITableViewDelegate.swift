/// Sizes a table's rows, gives it headers, and hears of selection and editing.
@preconcurrency @MainActor
public protocol UITableViewDelegate: UIScrollViewDelegate {
    func tableView(
        _ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath
    )  // optional
    func tableView(_ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int)  // optional
    func tableView(_ tableView: UITableView, willDisplayFooterView view: UIView, forSection section: Int)  // optional
    func tableView(
        _ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath
    )  // optional
    func tableView(
        _ tableView: UITableView, didEndDisplayingHeaderView view: UIView, forSection section: Int
    )  // optional
    func tableView(
        _ tableView: UITableView, didEndDisplayingFooterView view: UIView, forSection section: Int
    )  // optional
    func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat  // optional
    func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat  // optional
    func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat  // optional
    func tableView(_ tableView: UITableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat  // optional
    func tableView(_ tableView: UITableView, estimatedHeightForHeaderInSection section: Int) -> CGFloat  // optional
    func tableView(_ tableView: UITableView, estimatedHeightForFooterInSection section: Int) -> CGFloat  // optional
    func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView?  // optional
    func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView?  // optional
    func tableView(_ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath)  // optional
    func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool  // optional
    func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath)  // optional
    func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath)  // optional
    func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath?  // optional
    func tableView(_ tableView: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath?  // optional
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)  // optional
    func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath)  // optional
    func tableView(
        _ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath
    ) -> UITableViewCell.EditingStyle  // optional
    func tableView(
        _ tableView: UITableView, titleForDeleteConfirmationButtonForRowAt indexPath: IndexPath
    ) -> String?  // optional
    func tableView(
        _ tableView: UITableView, editActionsForRowAt indexPath: IndexPath
    ) -> [UITableViewRowAction]?  // optional
    func tableView(
        _ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath
    ) -> UISwipeActionsConfiguration?  // optional
    func tableView(
        _ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath
    ) -> UISwipeActionsConfiguration?  // optional
    func tableView(_ tableView: UITableView, shouldIndentWhileEditingRowAt indexPath: IndexPath) -> Bool  // optional
    func tableView(_ tableView: UITableView, willBeginEditingRowAt indexPath: IndexPath)  // optional
    func tableView(_ tableView: UITableView, didEndEditingRowAt indexPath: IndexPath?)  // optional
    func tableView(
        _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath  // optional
    func tableView(_ tableView: UITableView, indentationLevelForRowAt indexPath: IndexPath) -> Int  // optional
}
