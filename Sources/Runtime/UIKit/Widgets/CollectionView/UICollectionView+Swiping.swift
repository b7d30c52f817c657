extension UICollectionView: SwipeableList {
    var allowsSwiping: Bool { true }

    func row(at path: IndexPath) -> (cell: UIView, frame: CGRect)? {
        cellForItem(at: path).flatMap { cell in cell.attributes.map { (cell, $0.frame) } }
    }

    func swipeDidChange(of cell: UIView, at path: IndexPath, isOpen: Bool) {
        guard let cell = cell as? UICollectionViewCell, let frame = cell.attributes?.frame else { return }
        cell.setUntransformedFrame(frame.offsetBy(dx: swipe.shift(of: cell), dy: 0))
        cell.setNeedsUpdateConfiguration()
    }

    func swipeActions(at path: IndexPath, atTrailingEdge isTrailing: Bool) -> UISwipeActionsConfiguration {
        let list = (collectionViewLayout as? UICollectionViewCompositionalLayout)?.sections[path.section]?.list
        let provider =
            isTrailing
            ? list?.trailingSwipeActionsConfigurationProvider : list?.leadingSwipeActionsConfigurationProvider
        return provider?(path) ?? UISwipeActionsConfiguration(actions: [])
    }
}
