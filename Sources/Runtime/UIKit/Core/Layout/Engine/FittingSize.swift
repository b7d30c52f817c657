/// Measures a view with an engine of its own, so that no frame changes.
@MainActor
enum FittingSize {
    static func of(
        _ view: UIView, target: CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority
    ) -> CGSize {
        LayoutPass.updateConstraints(in: view)
        // A view that lays out its subviews by hand is asked instead.
        if view.heldConstraints.isEmpty, !view.hasIntrinsicSize, view.translatesAutoresizingMaskIntoConstraints {
            return view.sizeThatFits(target)
        }
        let engine = LayoutEngine(root: view, size: .fitting(target, horizontal: horizontal, vertical: vertical))
        engine.solve()
        let size = view.frame(forAlignmentRect: engine.record(for: view.layoutItem).solution ?? .zero).size
        return CGSize(
            width: size.width.roundedUpToPixel(scale: view.pixelScale),
            height: size.height.roundedUpToPixel(scale: view.pixelScale))
    }
}
