/// The place of one cell in a compositional layout.
@preconcurrency @MainActor
open class NSCollectionLayoutItem: NSObject {
    open private(set) var layoutSize: NSCollectionLayoutSize
    open var contentInsets: NSDirectionalEdgeInsets = .zero

    public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }

    /// The insets from left to right. They do not apply on an axis that is estimated.
    final var appliedInsets: UIEdgeInsets {
        var insets = contentInsets.resolved(in: .leftToRight)
        if layoutSize.widthDimension.isEstimated { (insets.left, insets.right) = (0, 0) }
        if layoutSize.heightDimension.isEstimated { (insets.top, insets.bottom) = (0, 0) }
        return insets
    }
}

/// Items, or other groups, in a row or a column.
open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
    enum Repetition {
        /// As many as fit.
        case filling
        /// So many, each with an equal share of the group.
        case sharing(Int)
        case exactly(Int)
    }

    open private(set) var subitems: [NSCollectionLayoutItem]
    open var interItemSpacing: NSCollectionLayoutSpacing?

    let axis: NSLayoutConstraint.Axis
    let repetition: Repetition

    private init(
        _ axis: NSLayoutConstraint.Axis, _ size: NSCollectionLayoutSize, _ items: [NSCollectionLayoutItem],
        _ repetition: Repetition
    ) {
        if items.isEmpty {
            RuntimeLog.raise(ListUpdates.inconsistency, reason: "At least 1 subitem is required for a group")
        }
        (self.axis, subitems, self.repetition) = (axis, items, repetition)
        super.init(layoutSize: size)
    }

    open class func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
        -> NSCollectionLayoutGroup
    { .init(.horizontal, layoutSize, subitems, .filling) }

    open class func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
        -> NSCollectionLayoutGroup
    { .init(.vertical, layoutSize, subitems, .filling) }

    open class func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> NSCollectionLayoutGroup
    { .init(.horizontal, layoutSize, [subitem], .sharing(count)) }

    open class func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> NSCollectionLayoutGroup
    { .init(.vertical, layoutSize, [subitem], .sharing(count)) }

    @available(iOS 16, *)
    open class func horizontal(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
    ) -> NSCollectionLayoutGroup { .init(.horizontal, layoutSize, [subitem], .exactly(count)) }

    @available(iOS 16, *)
    open class func vertical(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
    ) -> NSCollectionLayoutGroup { .init(.vertical, layoutSize, [subitem], .exactly(count)) }
}

public enum NSRectAlignment: Int, Sendable {
    case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

/// A header or a footer of a section, or of the whole layout.
open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
    open private(set) var elementKind: String
    open private(set) var alignment: NSRectAlignment
    open var pinToVisibleBounds: Bool = false
    open var zIndex: Int = 1

    public init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
        (self.elementKind, self.alignment) = (elementKind, alignment)
        super.init(layoutSize: layoutSize)
    }
}

/// A view behind a section.
open class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
    open private(set) var elementKind: String
    open var zIndex: Int = 0

    open class func background(elementKind: String) -> NSCollectionLayoutDecorationItem { .init(kind: elementKind) }

    private init(kind: String) {
        elementKind = kind
        super.init(layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
    }
}
