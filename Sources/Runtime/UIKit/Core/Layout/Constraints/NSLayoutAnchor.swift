private protocol AnyLayoutAnchor {
    var item: LayoutItem? { get }
    var attribute: NSLayoutConstraint.Attribute { get }
}

extension NSLayoutAnchor: AnyLayoutAnchor {}

/// One attribute of a view or guide, from which constraints are made.
@preconcurrency @MainActor
open class NSLayoutAnchor<AnchorType: AnyObject>: NSObject {
    nonisolated final let item: LayoutItem?
    nonisolated final let attribute: NSLayoutConstraint.Attribute

    /// Nothing else keeps it alive until a constraint is active.
    final var offsetGuide: OffsetGuide?

    init(_ item: LayoutItem?, _ attribute: NSLayoutConstraint.Attribute) {
        self.item = item
        self.attribute = attribute
    }

    /// A constraint's `firstAnchor` is of another class than the view's, and must equal it all the same.
    nonisolated open override func isEqual(_ object: Any?) -> Bool {
        (object as? any AnyLayoutAnchor).map { $0.item === item && $0.attribute == attribute } ?? false
    }

    nonisolated open override var hash: Int { item.map(ObjectIdentifier.init).hashValue ^ attribute.rawValue }

    open func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>) -> NSLayoutConstraint {
        relate(.equal, to: anchor)
    }

    open func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat) -> NSLayoutConstraint {
        relate(.equal, to: anchor, plus: c)
    }

    open func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>) -> NSLayoutConstraint {
        relate(.greaterThanOrEqual, to: anchor)
    }

    open func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat)
        -> NSLayoutConstraint
    {
        relate(.greaterThanOrEqual, to: anchor, plus: c)
    }

    open func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>) -> NSLayoutConstraint {
        relate(.lessThanOrEqual, to: anchor)
    }

    open func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat)
        -> NSLayoutConstraint
    {
        relate(.lessThanOrEqual, to: anchor, plus: c)
    }

    final func relate(
        _ relation: NSLayoutConstraint.Relation, to other: NSLayoutAnchor<AnchorType>?, times multiplier: CGFloat = 1,
        plus constant: CGFloat = 0
    ) -> NSLayoutConstraint {
        guard let item, item.object != nil, other == nil || other?.item?.object != nil else {
            RuntimeLog.raise("NSInvalidArgumentException", reason: "An anchor's view or guide has been deallocated.")
        }
        let constraint = NSLayoutConstraint(
            item, attribute, relation, other?.item, other?.attribute ?? .notAnAttribute, times: multiplier,
            plus: constant)
        if let offsetGuide { constraint.offsetGuides.append(offsetGuide) }
        if let guide = other?.offsetGuide { constraint.offsetGuides.append(guide) }
        return constraint
    }
}
