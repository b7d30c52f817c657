// Written twice, since only a public protocol could share public members, and Apple has none for these.

extension UIView {
    open var leadingAnchor: NSLayoutXAxisAnchor { anchors.anchor(.leading, of: layoutItem) }
    open var trailingAnchor: NSLayoutXAxisAnchor { anchors.anchor(.trailing, of: layoutItem) }
    open var leftAnchor: NSLayoutXAxisAnchor { anchors.anchor(.left, of: layoutItem) }
    open var rightAnchor: NSLayoutXAxisAnchor { anchors.anchor(.right, of: layoutItem) }
    open var centerXAnchor: NSLayoutXAxisAnchor { anchors.anchor(.centerX, of: layoutItem) }
    open var topAnchor: NSLayoutYAxisAnchor { anchors.anchor(.top, of: layoutItem) }
    open var bottomAnchor: NSLayoutYAxisAnchor { anchors.anchor(.bottom, of: layoutItem) }
    open var centerYAnchor: NSLayoutYAxisAnchor { anchors.anchor(.centerY, of: layoutItem) }
    open var widthAnchor: NSLayoutDimension { anchors.anchor(.width, of: layoutItem) }
    open var heightAnchor: NSLayoutDimension { anchors.anchor(.height, of: layoutItem) }
    open var firstBaselineAnchor: NSLayoutYAxisAnchor { anchors.anchor(.firstBaseline, of: layoutItem) }
    open var lastBaselineAnchor: NSLayoutYAxisAnchor { anchors.anchor(.lastBaseline, of: layoutItem) }
}

extension UILayoutGuide {
    open var leadingAnchor: NSLayoutXAxisAnchor { anchors.anchor(.leading, of: layoutItem) }
    open var trailingAnchor: NSLayoutXAxisAnchor { anchors.anchor(.trailing, of: layoutItem) }
    open var leftAnchor: NSLayoutXAxisAnchor { anchors.anchor(.left, of: layoutItem) }
    open var rightAnchor: NSLayoutXAxisAnchor { anchors.anchor(.right, of: layoutItem) }
    open var centerXAnchor: NSLayoutXAxisAnchor { anchors.anchor(.centerX, of: layoutItem) }
    open var topAnchor: NSLayoutYAxisAnchor { anchors.anchor(.top, of: layoutItem) }
    open var bottomAnchor: NSLayoutYAxisAnchor { anchors.anchor(.bottom, of: layoutItem) }
    open var centerYAnchor: NSLayoutYAxisAnchor { anchors.anchor(.centerY, of: layoutItem) }
    open var widthAnchor: NSLayoutDimension { anchors.anchor(.width, of: layoutItem) }
    open var heightAnchor: NSLayoutDimension { anchors.anchor(.height, of: layoutItem) }
}

/// The anchors that a view or guide has given out. As on iOS, asking again gives the same object.
@MainActor
struct AnchorCache {
    private var anchors: [(attribute: NSLayoutConstraint.Attribute, anchor: AnyObject)] = []

    mutating func anchor<Anchor: AnyObject>(_ attribute: NSLayoutConstraint.Attribute, of item: LayoutItem)
        -> Anchor
    {
        for entry in anchors where entry.attribute == attribute { return unsafeDowncast(entry.anchor, to: Anchor.self) }
        let anchor: AnyObject =
            switch attribute {
            case .width, .height: NSLayoutDimension(item, attribute)
            case .leading, .trailing, .left, .right, .centerX: NSLayoutXAxisAnchor(item, attribute)
            default: NSLayoutYAxisAnchor(item, attribute)
            }
        anchors.append((attribute, anchor))
        return unsafeDowncast(anchor, to: Anchor.self)
    }
}
