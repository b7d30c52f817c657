import OnionDocuments

extension ViewKind {
    static let collections: [String: ViewKind] = [
        "collectionView": ViewKind(
            "UICollectionView", Property.scrollView, contents: fillCollection
        ) { frame, _ in UICollectionView(frame: frame, collectionViewLayout: UICollectionViewFlowLayout()) },
        "collectionViewCell": ViewKind("UICollectionViewCell", Property.reusableView, contents: fillItem) { frame, _ in
            UICollectionViewCell(frame: frame)
        },
        "collectionReusableView": ViewKind("UICollectionReusableView", Property.reusableView) { frame, _ in
            UICollectionReusableView(frame: frame)
        },
    ]

    private static func fillCollection(_ view: UIView, stored: StoredObject, builder: SceneBuilder) {
        guard let collection = view as? UICollectionView else { return }
        if let layout = stored.child("collectionViewLayout") {
            let custom = layout.decodeCustom(UICollectionViewLayout.self) { $0.init(coder: $1) }
            if let custom { collection.collectionViewLayout = custom }
            Property.apply(Property.flowLayout, to: collection.collectionViewLayout, from: layout)
            layout.announce(collection.collectionViewLayout)
        }
        // On the canvas each cell and header is a scene of its own.
        guard !stored.source.options.canvas else { return }
        let cells = stored.list("cells")
        let supplements = [
            UICollectionView.elementKindSectionHeader: stored.child("sectionHeaderView"),
            UICollectionView.elementKindSectionFooter: stored.child("sectionFooterView"),
        ].compactMapValues(\.self)
        for cell in cells {
            collection.register(maker: maker(of: cell), forCellWithReuseIdentifier: cell["reuseIdentifier"] ?? "")
        }
        for (kind, view) in supplements {
            collection.register(
                maker: maker(of: view), forSupplementaryViewOfKind: kind,
                withReuseIdentifier: view["reuseIdentifier"] ?? "")
        }
        guard !stored.source.runsAppCode else { return }
        collection.collectionViewLayout.asFlow.estimatedItemSize = .zero
        collection.storedContent = StoredCollectionContent(
            cells: cells.compactMap { cell in
                (builder.makeRootView(cell.element) as? UICollectionViewCell).map { ($0, cell.element.frame?.size) }
            },
            supplements: supplements.compactMapValues { builder.makeRootView($0.element) as? UICollectionReusableView })
    }

    /// The content view always fills its cell, whatever frame was stored for it.
    private static func fillItem(_ view: UIView, stored: StoredObject, builder: SceneBuilder) {
        guard let cell = view as? UICollectionViewCell, let element = stored.element.child(key: "contentView") else {
            return
        }
        let content = cell.contentView
        content.frame = element.frame ?? cell.bounds
        builder.fill(content, from: element)
        content.translatesAutoresizingMaskIntoConstraints = true
        content.frame = cell.bounds
        content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }
}
