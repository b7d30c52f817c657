/// Gives a collection view its items.
@preconcurrency @MainActor
public protocol UICollectionViewDataSource: NSObjectProtocol {
    // selector: collectionView:numberOfItemsInSection:
    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int

    // selector: collectionView:cellForItemAtIndexPath:
    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell

    // optional: numberOfSectionsInCollectionView:
    // default: 1
    func numberOfSections(in collectionView: UICollectionView) -> Int

    // optional: collectionView:viewForSupplementaryElementOfKind:atIndexPath:
    // default: UICollectionReusableView()
    func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView

    // optional: collectionView:canMoveItemAtIndexPath:
    // default: OptionalMethodProbe.unimplemented(false)
    func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool

    // optional: collectionView:moveItemAtIndexPath:toIndexPath:
    // default: OptionalMethodProbe.unimplemented()
    func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    )
}
