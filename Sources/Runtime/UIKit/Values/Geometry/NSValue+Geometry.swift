extension UIEdgeInsets: _BridgesToNSValue {
    public static var _objCType: StaticString { "{UIEdgeInsets=dddd}" }
}

extension NSDirectionalEdgeInsets: _BridgesToNSValue {
    public static var _objCType: StaticString { "{NSDirectionalEdgeInsets=dddd}" }
}

extension UIOffset: _BridgesToNSValue {
    public static var _objCType: StaticString { "{UIOffset=dd}" }
}

// Boxed geometry under the names that iOS gives it. Foundation on Linux has those of macOS.
extension NSValue {
    public convenience init(cgPoint point: CGPoint) { self.init(boxing: point) }
    public convenience init(cgSize size: CGSize) { self.init(boxing: size) }
    public convenience init(cgRect rect: CGRect) { self.init(boxing: rect) }
    public convenience init(cgVector vector: CGVector) { self.init(boxing: vector) }
    public convenience init(cgAffineTransform transform: CGAffineTransform) { self.init(boxing: transform) }
    public convenience init(uiEdgeInsets insets: UIEdgeInsets) { self.init(boxing: insets) }
    public convenience init(directionalEdgeInsets insets: NSDirectionalEdgeInsets) { self.init(boxing: insets) }
    public convenience init(uiOffset insets: UIOffset) { self.init(boxing: insets) }

    public var cgPointValue: CGPoint { unboxed() }
    public var cgSizeValue: CGSize { unboxed() }
    public var cgRectValue: CGRect { unboxed() }
    public var cgVectorValue: CGVector { unboxed() }
    public var cgAffineTransformValue: CGAffineTransform { unboxed() }
    public var uiEdgeInsetsValue: UIEdgeInsets { unboxed() }
    public var directionalEdgeInsetsValue: NSDirectionalEdgeInsets { unboxed() }
    public var uiOffsetValue: UIOffset { unboxed() }
}
