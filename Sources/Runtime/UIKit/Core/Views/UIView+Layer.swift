// A view keeps its looks in its layer.
extension UIView {
    var pixelScale: CGFloat { max(traitState.traits.displayScale, 1) }

    static func makeBackingLayer() -> CALayer {
        guard let layer = CALayer.makeBacking(ofClass: layerClass) else {
            RuntimeLog.raise("NSInvalidArgumentException", reason: "The layerClass of \(self) is not a CALayer.")
        }
        return layer
    }

    func finishMaking(frame: CGRect) {
        backing.frame = frame
        backing.delegate = self
        backing.contentsScale = pixelScale
        insetsState.margins = defaultMargins
        RuntimeWatch.observer?(.viewMade(self))
    }

    func resolveBackgroundColor() {
        backing.backgroundColor = backgroundColor?.resolved(with: traitCollection, tint: tintColor).cgColor
    }

    func applyContentMode() {
        backing.contentsGravity = contentMode.gravity
        backing.needsDisplayOnBoundsChange = contentMode == .redraw
    }

    func drawContents(in context: CGContext) {
        UIGraphicsPushContext(context)
        traitCollection.performAsCurrent { draw(bounds) }
        UIGraphicsPopContext()
    }
}

extension UIView: LayerOwner {
    package var isLayerLayoutDue: Bool { isLayoutDue }

    // Not through the view's open methods, whose overrides may call the layer's.
    package func layerNeedsLayout() { markDue(for: .layout) }
    package func layOutLayerIfNeeded() { LayoutPass.run(from: self) }

    /// Geometry goes back in through the view, whose layout and safe area depend on it.
    package func restoreLayer(_ keyPath: String, from restored: CALayer) -> Bool {
        switch keyPath {
        case "bounds": bounds = restored.bounds
        case "position": center = restored.position
        case "transform": transform = restored.affineTransform()
        case "opacity": alpha = CGFloat(restored.opacity)
        default: return false
        }
        return true
    }
}

extension UIWindow: ScreenLayerOwner {}
