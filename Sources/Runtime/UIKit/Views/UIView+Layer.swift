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
