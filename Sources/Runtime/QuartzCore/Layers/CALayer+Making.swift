extension CALayer {
    /// Makes a view's layer, by the `init()` of the view's `layerClass`. Gives nil if that is no kind of layer.
    ///
    /// The view's layout pass, and no other, calls this layer's `layoutSublayers()`.
    package static func makeBacking(ofClass layerClass: AnyClass) -> CALayer? {
        guard let layer = (layerClass as? CALayer.Type)?.makeInstance() else { return nil }
        layer.backsView = true
        layer.isDisplayStale = true
        return layer
    }

    func copyProperties(of layer: CALayer) {
        (bounds, position, zPosition, anchorPoint) = (layer.bounds, layer.position, layer.zPosition, layer.anchorPoint)
        (transform, sublayerTransform) = (layer.transform, layer.sublayerTransform)
        (isHidden, isOpaque, isDoubleSided) = (layer.isHidden, layer.isOpaque, layer.isDoubleSided)
        (opacity, allowsGroupOpacity, masksToBounds) = (layer.opacity, layer.allowsGroupOpacity, layer.masksToBounds)
        (cornerRadius, cornerCurve, maskedCorners) = (layer.cornerRadius, layer.cornerCurve, layer.maskedCorners)
        (backgroundColor, borderWidth, borderColor) = (layer.backgroundColor, layer.borderWidth, layer.borderColor)
        (shadowColor, shadowOpacity, shadowPath) = (layer.shadowColor, layer.shadowOpacity, layer.shadowPath)
        (stageTransform, stageRadius) = (layer.stageTransform, layer.stageRadius)
        (shadowOffset, shadowRadius) = (layer.shadowOffset, layer.shadowRadius)
        (contents, contentsGravity, contentsScale) = (layer.contents, layer.contentsGravity, layer.contentsScale)
        (magnificationFilter, minificationFilter) = (layer.magnificationFilter, layer.minificationFilter)
        (drawingOutset, name) = (layer.drawingOutset, layer.name)
    }
}
