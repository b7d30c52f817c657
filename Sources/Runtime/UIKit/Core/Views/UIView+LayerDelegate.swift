// A view is its layer's delegate, and its subclasses override these. The generator adds such methods only for the
// protocols of a class's own module.
extension UIView {
    open func display(_ layer: CALayer) {}
    open func layerWillDraw(_ layer: CALayer) {}
    open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { nil }
}
