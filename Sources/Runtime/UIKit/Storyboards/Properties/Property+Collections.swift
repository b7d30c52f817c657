import OnionDocuments

extension Property {
    static let reusableView: [Property] = [.string("reuseIdentifier", \UICollectionReusableView.identifier)]

    static let flowLayout: [Property] = [
        .choice(
            "scrollDirection", \UICollectionViewFlowLayout.scrollDirection,
            ["vertical": .vertical, "horizontal": .horizontal]),
        .choice(
            "sectionInsetReference", \UICollectionViewFlowLayout.sectionInsetReference,
            ["contentInset": .fromContentInset, "safeArea": .fromSafeArea, "layoutMargins": .fromLayoutMargins]),
        Property("itemSize", "estimatedItemSize", "headerReferenceSize", "footerReferenceSize") {
            (layout: UICollectionViewFlowLayout, stored) in
            let isAutomatic = stored.element.flag("automaticEstimatedItemSize") == true
            layout.itemSize = stored.element.size("itemSize") ?? CGSize(width: 50, height: 50)
            layout.estimatedItemSize =
                isAutomatic
                ? UICollectionViewFlowLayout.automaticSize : stored.element.size("estimatedItemSize") ?? .zero
            layout.headerReferenceSize = stored.element.size("headerReferenceSize") ?? .zero
            layout.footerReferenceSize = stored.element.size("footerReferenceSize") ?? .zero
        },
    ]
}
