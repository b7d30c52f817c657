extension UIView {
    /// Draws the view and its subviews as they show now, stretched over `rect` in the current context.
    @discardableResult
    open func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
        guard let context = CGContext.current(for: "drawHierarchy"), !bounds.isEmpty else { return false }
        if afterUpdates { layoutIfNeeded() }
        context.saveGState()
        context.clip(to: rect)
        context.translateBy(x: rect.minX, y: rect.minY)
        context.scaleBy(x: rect.width / bounds.width, y: rect.height / bounds.height)
        context.translateBy(x: -bounds.minX, y: -bounds.minY)
        Compositor.draw(layer, in: context, animated: true)
        context.restoreGState()
        return true
    }

    /// A view that shows a still picture of this one.
    open func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? {
        if afterUpdates { layoutIfNeeded() }
        let snapshot = UIView(frame: CGRect(origin: .zero, size: bounds.size))
        let renderer = UIGraphicsImageRenderer(bounds: snapshot.bounds, format: .init(for: traitCollection))
        snapshot.layer.contents =
            renderer.image { _ in drawHierarchy(in: snapshot.bounds, afterScreenUpdates: false) }.cgImage
        return snapshot
    }
}
