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
}

extension DelegateAdapter: UICollectionViewDelegate {}
