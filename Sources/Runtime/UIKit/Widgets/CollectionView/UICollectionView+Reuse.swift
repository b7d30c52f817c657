// Reuse, reloading and scrolling.
extension UICollectionView {
    var source: (any UICollectionViewDataSource)? { storedContent ?? dataSource }

    var collectionDelegate: (any UICollectionViewDelegate)? {
        storedContent
            ?? (self as UIScrollView).delegate.map { $0 as? any UICollectionViewDelegate ?? DelegateAdapter($0) }
    }

    /// Registers a closure that creates cells, for a nib or a storyboard's prototype cell.
    func register(maker: (() -> UIView)?, forCellWithReuseIdentifier identifier: String) {
        pools[nil, default: ReusePool()].register(maker, for: identifier)
    }

    func register(
        maker: (() -> UIView)?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        pools[kind, default: ReusePool()].register(maker, for: identifier)
    }

    func setNeedsReload() {
        data.isStale = true
        selection.follow(nil)
        setNeedsLayout()
    }

    func adoptLayout(replacing old: UICollectionViewLayout?) {
        if old?.host === self { old?.host = nil }
        collectionViewLayout.host = self
        tiler.invalidate(forgettingSizes: true)
    }

    func dequeueCell(_ identifier: String, at path: IndexPath) -> UICollectionViewCell {
        guard let cell = dequeue(identifier, for: .cell(at: path)) as? UICollectionViewCell else {
            RuntimeLog.raise(
                ListUpdates.inconsistency, reason: "the view registered for \(identifier) is not a UICollectionViewCell"
            )
        }
        return cell
    }

    func dequeue(_ identifier: String, for element: CollectionElement) -> UICollectionReusableView {
        if let kept = tiler.cellBeingReconfigured, kept.identifier == identifier { return kept }
        let spare = pools[element.kind]?.takeSpare(identifier)
        spare?.prepareForReuse()
        let pool = pools[element.kind]
        guard let view = spare ?? pool?.make(identifier) else {
            RuntimeLog.raise(
                ListUpdates.inconsistency,
                reason: "could not dequeue a view of kind: \(element.kind ?? "UICollectionElementKindCell") with "
                    + "identifier \(identifier) - must register a nib or a class for the identifier or connect a "
                    + "prototype cell in a storyboard")
        }
        view.identifier = identifier
        if tiler.attributesBeingFilled != nil { tiler.dequeued.append(view) }
        // Apps read the size while they configure the view.
        if let attributes = tiler.attributesBeingFilled, attributes.element == element { view.adopt(attributes) }
        return view
    }

    /// Raises UIKit's exceptions for a view that did not come out of the reuse queue as it should.
    func checkReuse(
        of made: UICollectionReusableView, for element: CollectionElement, dequeued: [UICollectionReusableView]
    ) {
        // Code that could not be built returns a blank view.
        guard storedContent == nil, element.category != .decorationView, !UnbuiltLog.hasEntries else { return }
        if made.identifier == nil, element.category == .cell {
            RuntimeLog.raise(
                ListUpdates.inconsistency,
                reason:
                    "the cell returned from -collectionView:cellForItemAtIndexPath: does not have a reuseIdentifier - "
                    + "cells must be retrieved by calling -dequeueReusableCellWithReuseIdentifier:forIndexPath:")
        }
        if UIScreen.main.configuration.runningSystem >= 18, dequeued.contains(where: { $0 !== made }) {
            RuntimeLog.raise(
                ListUpdates.inconsistency,
                reason: "Expected dequeued view to be returned to the collection view in preparation for display. "
                    + "When the collection view's data source is asked to provide a view for a given index path, "
                    + "ensure that a single view is dequeued and returned to the collection view.")
        }
    }

    func scroll(to path: IndexPath, at position: ScrollPosition, animated: Bool) {
        guard let frame = layoutAttributesForItem(at: path)?.frame else {
            RuntimeLog.raise(
                ListUpdates.inconsistency,
                reason: "Attempted to scroll the collection view to an out-of-bounds item (\(path.item)) when there "
                    + "are only \(data.counts[path.section]) items in section \(path.section).")
        }
        let visible = bounds.inset(by: adjustedContentInset)
        let shares: [(ScrollPosition, NSLayoutConstraint.Axis, CGFloat)] = [
            (.top, .vertical, 0), (.centeredVertically, .vertical, 0.5), (.bottom, .vertical, 1),
            (.left, .horizontal, 0), (.centeredHorizontally, .horizontal, 0.5), (.right, .horizontal, 1),
        ]
        var target = position.isEmpty ? offset(revealing: frame) : contentOffset
        for (option, axis, share) in shares where position.contains(option) {
            let shift = frame.origin[axis] - visible.origin[axis] + share * (frame.size[axis] - visible.size[axis])
            target[axis] = physics(axis).clamped(contentOffset[axis] + shift).roundedToPixel(scale: pixelScale)
        }
        setContentOffset(target, animated: animated)
    }
}
