import OnionDrawing

/// The shadow of attributed text.
open class NSShadow: NSObject, NSCopying {
    private let typeTag: AttributeValueTag = AttributeValueTag()
    open var shadowOffset: CGSize = .zero
    open var shadowBlurRadius: CGFloat = 0
    /// A `UIColor`. The default is black, a third opaque.
    open var shadowColor: Any? = UIColor(white: 0, alpha: 1.0 / 3)

    public override init() {}

    open func copy(with zone: NSZone? = nil) -> Any {
        let copy = NSShadow()
        copy.shadowOffset = shadowOffset
        copy.shadowBlurRadius = shadowBlurRadius
        copy.shadowColor = shadowColor
        return copy
    }

    func style(resolving resolve: (UIColor) -> UIColor) -> TextStyle.Shadow? {
        guard let color = shadowColor as? UIColor else { return nil }
        return .init(
            color: resolve(color).cgColor.rgba, x: shadowOffset.width, y: shadowOffset.height, blur: shadowBlurRadius)
    }
}
