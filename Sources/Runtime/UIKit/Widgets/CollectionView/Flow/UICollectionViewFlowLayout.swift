/// Lays items out in lines, like words in a paragraph. `FlowPlanner` computes the frames.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
    public enum SectionInsetReference: Int, Sendable { case fromContentInset, fromSafeArea, fromLayoutMargins }

    public nonisolated static let automaticSize: CGSize = CGSize(
        width: CGFloat.greatestFiniteMagnitude, height: CGFloat.greatestFiniteMagnitude)

    open override class var invalidationContextClass: AnyClass { UICollectionViewFlowLayoutInvalidationContext.self }

    open var scrollDirection: UICollectionView.ScrollDirection = .vertical {
        didSet { changed(scrollDirection, oldValue) }
    }
    open var minimumLineSpacing: CGFloat = 10 { didSet { changed(minimumLineSpacing, oldValue) } }
    open var minimumInteritemSpacing: CGFloat = 10 { didSet { changed(minimumInteritemSpacing, oldValue) } }
    open var itemSize: CGSize = CGSize(width: 50, height: 50) { didSet { changed(itemSize, oldValue) } }
    open var estimatedItemSize: CGSize = .zero { didSet { changed(estimatedItemSize, oldValue) } }
    open var headerReferenceSize: CGSize = .zero { didSet { changed(headerReferenceSize, oldValue) } }
    open var footerReferenceSize: CGSize = .zero { didSet { changed(footerReferenceSize, oldValue) } }
    open var sectionInset: UIEdgeInsets = .zero { didSet { changed(sectionInset, oldValue) } }
    open var sectionInsetReference: SectionInsetReference = .fromContentInset { didSet { invalidateLayout() } }
    open var sectionHeadersPinToVisibleBounds: Bool = false { didSet { invalidateLayout() } }
    open var sectionFootersPinToVisibleBounds: Bool = false { didSet { invalidateLayout() } }

    open override var collectionViewContentSize: CGSize { currentPlan.contentSize }

    open override func prepare() { plan = nil }

    open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        plan = nil
        super.invalidateLayout(with: context)
    }

    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        currentPlan.attributes(in: rect, of: host)
    }

    open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        currentPlan.attributes(of: .cell(at: indexPath), in: host)
    }

    open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        currentPlan.attributes(
            of: .supplement(elementKind, at: IndexPath(item: 0, section: indexPath.section)), in: host)
    }

    open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.size[scrollDirection.crossAxis] != host?.bounds.size[scrollDirection.crossAxis]
    }

    open override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool { preferredAttributes.size != originalAttributes.size }

    override var startsAtRight: Bool { host?.effectiveUserInterfaceLayoutDirection == .rightToLeft }

    /// An item that is too large for a moment, while the screen is being laid out, is not worth a message.
    override func didShow(_ attributes: [UICollectionViewLayoutAttributes]) {
        guard hasOversizedItem else { return }
        UpdateCycle.afterCommit { [weak self] in
            guard let self, hasOversizedItem, let host, host.window != nil, !host.bounds.isEmpty,
                host.storedContent == nil
            else { return }
            let (length, sides) =
                scrollDirection == .vertical ? ("width", "left and right") : ("height", "top and bottom")
            UIKitConsole.logOnce(
                "The behavior of the UICollectionViewFlowLayout is not defined because: the item \(length) must be less "
                    + "than the \(length) of the UICollectionView minus the section insets \(sides) values, minus the "
                    + "content insets \(sides) values.",
                fix: "Subtract the section's insets and the adjustedContentInset from the size of an item.", about: host
            )
        }
    }

    /// The size of an item when the delegate doesn't provide one.
    final var defaultItemSize: CGSize {
        [.zero, Self.automaticSize].contains(estimatedItemSize) ? itemSize : estimatedItemSize
    }

    private var plan: LayoutPlan?
    private var hasOversizedItem: Bool = false

    /// Made when first needed, since subclasses set the item size after they have called `super.prepare()`.
    private var currentPlan: LayoutPlan {
        if let plan { return plan }
        guard let host else { return LayoutPlan() }
        host.data.loadIfNeeded()
        // The delegate may ask for the content size while it is being asked for sizes.
        plan = LayoutPlan()
        var planner = FlowPlanner(self, in: host)
        let made = planner.makePlan()
        (plan, hasOversizedItem) = (made, planner.hasOversizedItem)
        return made
    }

    private func changed<Value: Equatable>(_ new: Value, _ old: Value) { if new != old { invalidateLayout() } }
}

extension UICollectionViewLayout {
    /// Provides the default values of the flow layout delegate's methods.
    var asFlow: UICollectionViewFlowLayout { self as? UICollectionViewFlowLayout ?? UICollectionViewFlowLayout() }
}
