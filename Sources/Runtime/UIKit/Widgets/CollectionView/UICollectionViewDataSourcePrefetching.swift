/// Hears of the items that a collection view is about to need.
@preconcurrency @MainActor
public protocol UICollectionViewDataSourcePrefetching: NSObjectProtocol {
    // selector: collectionView:prefetchItemsAtIndexPaths:
    func collectionView(_ collectionView: UICollectionView, prefetchItemsAt indexPaths: [IndexPath])

    // optional: collectionView:cancelPrefetchingForItemsAtIndexPaths:
    func collectionView(
        _ collectionView: UICollectionView, cancelPrefetchingForItemsAt indexPaths: [IndexPath]
    )
}
