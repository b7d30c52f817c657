/// Sizes a table's rows, gives it headers, and hears of selection and editing.
@preconcurrency @MainActor
public protocol UITableViewDelegate: UIScrollViewDelegate {
    // optional: tableView:willDisplayCell:forRowAtIndexPath:
    func tableView(
        _ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath
    )

    // optional: tableView:willDisplayHeaderView:forSection:
    func tableView(_ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int)

    // optional: tableView:willDisplayFooterView:forSection:
    func tableView(_ tableView: UITableView, willDisplayFooterView view: UIView, forSection section: Int)

    // optional: tableView:didEndDisplayingCell:forRowAtIndexPath:
    func tableView(
        _ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath
    )

    // optional: tableView:didEndDisplayingHeaderView:forSection:
    func tableView(
        _ tableView: UITableView, didEndDisplayingHeaderView view: UIView, forSection section: Int
    )

    // optional: tableView:didEndDisplayingFooterView:forSection:
    func tableView(
        _ tableView: UITableView, didEndDisplayingFooterView view: UIView, forSection section: Int
    )

    // optional: tableView:heightForRowAtIndexPath:
    // default: tableView.rowHeight
    func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat

    // optional: tableView:heightForHeaderInSection:
    // default: OptionalMethodProbe.unimplemented(tableView.sectionHeaderHeight)
    func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat

    // optional: tableView:heightForFooterInSection:
    // default: OptionalMethodProbe.unimplemented(tableView.sectionFooterHeight)
    func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat

    // optional: tableView:estimatedHeightForRowAtIndexPath:
    // default: tableView.estimatedRowHeight
    func tableView(_ tableView: UITableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat

    // optional: tableView:estimatedHeightForHeaderInSection:
    // default: tableView.estimatedSectionHeaderHeight
    func tableView(_ tableView: UITableView, estimatedHeightForHeaderInSection section: Int) -> CGFloat

    // optional: tableView:estimatedHeightForFooterInSection:
    // default: tableView.estimatedSectionFooterHeight
    func tableView(_ tableView: UITableView, estimatedHeightForFooterInSection section: Int) -> CGFloat

    // optional: tableView:viewForHeaderInSection:
    // default: nil
    func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView?

    // optional: tableView:viewForFooterInSection:
    // default: nil
    func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView?

    // optional: tableView:accessoryButtonTappedForRowWithIndexPath:
    func tableView(_ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath)

    // optional: tableView:shouldHighlightRowAtIndexPath:
    // default: true
    func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool

    // optional: tableView:didHighlightRowAtIndexPath:
    func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath)

    // optional: tableView:didUnhighlightRowAtIndexPath:
    func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath)

    // optional: tableView:willSelectRowAtIndexPath:
    // default: indexPath
    func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath?

    // optional: tableView:willDeselectRowAtIndexPath:
    // default: indexPath
    func tableView(_ tableView: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath?

    // optional: tableView:didSelectRowAtIndexPath:
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)

    // optional: tableView:didDeselectRowAtIndexPath:
    func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath)

    // optional: tableView:editingStyleForRowAtIndexPath:
    // default: OptionalMethodProbe.unimplemented(.delete)
    func tableView(
        _ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath
    ) -> UITableViewCell.EditingStyle

    // optional: tableView:titleForDeleteConfirmationButtonForRowAtIndexPath:
    // default: nil
    func tableView(
        _ tableView: UITableView, titleForDeleteConfirmationButtonForRowAt indexPath: IndexPath
    ) -> String?

    // optional: tableView:editActionsForRowAtIndexPath:
    // default: nil
    func tableView(
        _ tableView: UITableView, editActionsForRowAt indexPath: IndexPath
    ) -> [UITableViewRowAction]?

    // optional: tableView:leadingSwipeActionsConfigurationForRowAtIndexPath:
    // default: nil
    func tableView(
        _ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath
    ) -> UISwipeActionsConfiguration?

    // optional: tableView:trailingSwipeActionsConfigurationForRowAtIndexPath:
    // default: nil
    func tableView(
        _ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath
    ) -> UISwipeActionsConfiguration?

    // optional: tableView:shouldIndentWhileEditingRowAtIndexPath:
    // default: true
    func tableView(_ tableView: UITableView, shouldIndentWhileEditingRowAt indexPath: IndexPath) -> Bool

    // optional: tableView:willBeginEditingRowAtIndexPath:
    func tableView(_ tableView: UITableView, willBeginEditingRowAt indexPath: IndexPath)

    // optional: tableView:didEndEditingRowAtIndexPath:
    func tableView(_ tableView: UITableView, didEndEditingRowAt indexPath: IndexPath?)

    // optional: tableView:targetIndexPathForMoveFromRowAtIndexPath:toProposedIndexPath:
    // default: proposedDestinationIndexPath
    func tableView(
        _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath

    // optional: tableView:indentationLevelForRowAtIndexPath:
    // default: OptionalMethodProbe.unimplemented(0)
    func tableView(_ tableView: UITableView, indentationLevelForRowAt indexPath: IndexPath) -> Int

    // optional: tableView:contextMenuConfigurationForRowAtIndexPath:point:
    // default: nil
    func tableView(_ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint)
        -> UIContextMenuConfiguration?

    // optional: tableView:previewForHighlightingContextMenuWithConfiguration:
    // default: nil
    func tableView(
        _ tableView: UITableView,
        previewForHighlightingContextMenuWithConfiguration configuration: UIContextMenuConfiguration
    ) -> UITargetedPreview?

    // optional: tableView:previewForDismissingContextMenuWithConfiguration:
    // default: nil
    func tableView(
        _ tableView: UITableView,
        previewForDismissingContextMenuWithConfiguration configuration: UIContextMenuConfiguration
    ) -> UITargetedPreview?

    // optional: tableView:willPerformPreviewActionForMenuWithConfiguration:animator:
    func tableView(
        _ tableView: UITableView, willPerformPreviewActionForMenuWith configuration: UIContextMenuConfiguration,
        animator: any UIContextMenuInteractionCommitAnimating)

    // optional: tableView:willDisplayContextMenuWithConfiguration:animator:
    func tableView(
        _ tableView: UITableView, willDisplayContextMenu configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?)

    // optional: tableView:willEndContextMenuInteractionWithConfiguration:animator:
    func tableView(
        _ tableView: UITableView, willEndContextMenuInteraction configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?)

    // optional: tableView:canPerformPrimaryActionForRowAtIndexPath:
    // default: !tableView.isEditing
    func tableView(_ tableView: UITableView, canPerformPrimaryActionForRowAt indexPath: IndexPath) -> Bool

    // optional: tableView:performPrimaryActionForRowAtIndexPath:
    func tableView(_ tableView: UITableView, performPrimaryActionForRowAt indexPath: IndexPath)
}

extension DelegateAdapter: UITableViewDelegate {}
