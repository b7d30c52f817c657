/// Draws, lays out and animates a layer on its behalf.
public protocol CALayerDelegate: NSObjectProtocol {
    // optional: displayLayer:
    func display(_ layer: CALayer)

    // optional: drawLayer:inContext:
    func draw(_ layer: CALayer, in ctx: CGContext)

    // optional: layerWillDraw:
    func layerWillDraw(_ layer: CALayer)

    // optional: layoutSublayersOfLayer:
    func layoutSublayers(of layer: CALayer)

    // optional: actionForLayer:forKey:
    // default: nil
    func action(for layer: CALayer, forKey event: String) -> (any CAAction)?
}

/// What a layer does when one of its properties changes.
public protocol CAAction {
    func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

/// The action that does nothing, and ends the search for another.
extension NSNull: CAAction {
    public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {}
}
