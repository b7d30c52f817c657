/// Hears of a collection view's selection, and of its views as they come and go.
@preconcurrency @MainActor
public protocol UICollectionViewDelegate: UIScrollViewDelegate {
    func collectionView(
        _ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath
    ) -> Bool  // optional
    func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath)  // optional
    func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath)  // optional
    func collectionView(
        _ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath
    ) -> Bool  // optional
    func collectionView(
        _ collectionView: UICollectionView, shouldDeselectItemAt indexPath: IndexPath
    ) -> Bool  // optional
    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)  // optional
    func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath)  // optional
    func collectionView(
        _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    )  // optional
    func collectionView(
        _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    )  // optional
    func collectionView(
        _ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView,
        forElementKind elementKind: String, at indexPath: IndexPath
    )  // optional
    func collectionView(
        _ collectionView: UICollectionView, didEndDisplayingSupplementaryView view: UICollectionReusableView,
        forElementOfKind elementKind: String, at indexPath: IndexPath
    )  // optional
}
