/// Hears of a collection view's selection, and of its views as they come and go.
@preconcurrency @MainActor
public protocol UICollectionViewDelegate: UIScrollViewDelegate {
    // optional: collectionView:shouldHighlightItemAtIndexPath:
    // default: true
    func collectionView(
        _ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath
    ) -> Bool

    // optional: collectionView:didHighlightItemAtIndexPath:
    func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath)

    // optional: collectionView:didUnhighlightItemAtIndexPath:
    func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath)

    // optional: collectionView:shouldSelectItemAtIndexPath:
    // default: true
    func collectionView(
        _ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath
    ) -> Bool

    // optional: collectionView:shouldDeselectItemAtIndexPath:
    // default: true
    func collectionView(
        _ collectionView: UICollectionView, shouldDeselectItemAt indexPath: IndexPath
    ) -> Bool

    // optional: collectionView:didSelectItemAtIndexPath:
    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)

    // optional: collectionView:didDeselectItemAtIndexPath:
    func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath)

    // optional: collectionView:willDisplayCell:forItemAtIndexPath:
    func collectionView(
        _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    )

    // optional: collectionView:didEndDisplayingCell:forItemAtIndexPath:
    func collectionView(
        _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    )

    // optional: collectionView:willDisplaySupplementaryView:forElementKind:atIndexPath:
    func collectionView(
        _ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView,
        forElementKind elementKind: String, at indexPath: IndexPath
    )

    // optional: collectionView:didEndDisplayingSupplementaryView:forElementOfKind:atIndexPath:
    func collectionView(
        _ collectionView: UICollectionView, didEndDisplayingSupplementaryView view: UICollectionReusableView,
        forElementOfKind elementKind: String, at indexPath: IndexPath
    )

    // optional: collectionView:contextMenuConfigurationForItemAtIndexPath:point:
    // default: nil
    func collectionView(
        _ collectionView: UICollectionView, contextMenuConfigurationForItemAt indexPath: IndexPath, point: CGPoint
    ) -> UIContextMenuConfiguration?

    // optional: collectionView:previewForHighlightingContextMenuWithConfiguration:
    // default: nil
    func collectionView(
        _ collectionView: UICollectionView,
        previewForHighlightingContextMenuWithConfiguration configuration: UIContextMenuConfiguration
    ) -> UITargetedPreview?

    // optional: collectionView:previewForDismissingContextMenuWithConfiguration:
    // default: nil
    func collectionView(
        _ collectionView: UICollectionView,
        previewForDismissingContextMenuWithConfiguration configuration: UIContextMenuConfiguration
    ) -> UITargetedPreview?

    // optional: collectionView:willPerformPreviewActionForMenuWithConfiguration:animator:
    func collectionView(
        _ collectionView: UICollectionView,
        willPerformPreviewActionForMenuWith configuration: UIContextMenuConfiguration,
        animator: any UIContextMenuInteractionCommitAnimating)

    // optional: collectionView:willDisplayContextMenuWithConfiguration:animator:
    func collectionView(
        _ collectionView: UICollectionView, willDisplayContextMenu configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?)

    // optional: collectionView:willEndContextMenuInteractionWithConfiguration:animator:
    func collectionView(
        _ collectionView: UICollectionView, willEndContextMenuInteraction configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?)

    // optional: collectionView:canPerformPrimaryActionForItemAtIndexPath:
    // default: !collectionView.isEditing
    func collectionView(_ collectionView: UICollectionView, canPerformPrimaryActionForItemAt indexPath: IndexPath)
        -> Bool

    // optional: collectionView:performPrimaryActionForItemAtIndexPath:
    func collectionView(_ collectionView: UICollectionView, performPrimaryActionForItemAt indexPath: IndexPath)

    // optional: collectionView:contextMenuConfigurationForItemsAtIndexPaths:point:
    // default: nil
    func collectionView(
        _ collectionView: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath], point: CGPoint
    ) -> UIContextMenuConfiguration?

    // optional: collectionView:targetIndexPathForMoveFromItemAtIndexPath:toProposedIndexPath:
    // default: proposedIndexPath
    func collectionView(
        _ collectionView: UICollectionView, targetIndexPathForMoveFromItemAt currentIndexPath: IndexPath,
        toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath

    // optional: collectionView:targetIndexPathForMoveOfItemFromOriginalIndexPath:atCurrentIndexPath:toProposedIndexPath:
    // default: proposedIndexPath
    func collectionView(
        _ collectionView: UICollectionView,
        targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
        atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath
}

extension DelegateAdapter: UICollectionViewDelegate {}
