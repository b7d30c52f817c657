import OnionDrawing

/// Follows trees of layers from frame to frame, and tells which pixels have to be painted again.
package final class DamageTracker {
    private var nodes: [VisibleLayer] = []
    private var records: [LayerRecord] = []

    package init() {}

    /// Takes the next frame of some trees, back to front, and adds what has changed to `damage`.
    ///
    /// - Parameter wholes: Further areas, in pixels, that are painted whole or not at all.
    package func advance(to roots: [CALayer], scale: CGFloat, wholes: [CGRect], damage: inout Region) {
        for root in roots { root.layOutStaleLayers() }
        nodes = AnimationClock.holdingTime { roots.compactMap { VisibleLayer($0, animated: true) } }
        var wholes = wholes
        let map = CGAffineTransform(scaleX: scale, y: scale)
        let new = nodes.map { LayerRecord($0, outer: map, clip: damage.bounds, backdrops: &wholes) }
        LayerRecord.compare(records, new, into: &damage)
        records = new
        damage.complete(wholes)
    }

    /// Paints the frame, as far as the context's clip lets it show.
    package func paint(in context: CGContext) {
        context.composite { canvas in
            for node in nodes { node.place(on: canvas) }
        }
    }
}
