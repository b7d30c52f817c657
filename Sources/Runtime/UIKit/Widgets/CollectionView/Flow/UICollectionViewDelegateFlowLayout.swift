/// Gives a flow layout sizes and spacings in place of its own.
@preconcurrency @MainActor
public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {
    // optional: collectionView:layout:sizeForItemAtIndexPath:
    // default: collectionViewLayout.asFlow.defaultItemSize
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize

    // optional: collectionView:layout:insetForSectionAtIndex:
    // default: collectionViewLayout.asFlow.sectionInset
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        insetForSectionAt section: Int
    ) -> UIEdgeInsets

    // optional: collectionView:layout:minimumLineSpacingForSectionAtIndex:
    // default: collectionViewLayout.asFlow.minimumLineSpacing
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat

    // optional: collectionView:layout:minimumInteritemSpacingForSectionAtIndex:
    // default: collectionViewLayout.asFlow.minimumInteritemSpacing
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat

    // optional: collectionView:layout:referenceSizeForHeaderInSection:
    // default: collectionViewLayout.asFlow.headerReferenceSize
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize

    // optional: collectionView:layout:referenceSizeForFooterInSection:
    // default: collectionViewLayout.asFlow.footerReferenceSize
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize
}

extension DelegateAdapter: UICollectionViewDelegateFlowLayout {}
