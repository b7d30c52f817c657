/// The tint that a view sets for itself. What it leaves open comes from its superview.
@MainActor
struct Tint {
    var color: UIColor?
    var mode: UIView.TintAdjustmentMode = .automatic

    private static let dimmed: UIColor = UIColor.systemGray.withAlphaComponent(0.8)

    static func color(of view: UIView) -> UIColor {
        if mode(of: view) == .dimmed { return dimmed }
        return view.lineage.first { $0.ownTint.color != nil }?.ownTint.color
            ?? UIApplication.shared.running.accentColor ?? .systemBlue
    }

    static func mode(of view: UIView) -> UIView.TintAdjustmentMode {
        view.lineage.first { $0.ownTint.mode != .automatic }?.ownTint.mode ?? .normal
    }

    static func change(in view: UIView, _ change: () -> Void) {
        let old = color(of: view)
        change()
        if color(of: view) != old { didChange(in: view) }
    }

    static func didChange(in view: UIView) {
        view.forEachInSubtree { view in
            view.environmentDidChange()
            view.setNeedsDisplay()
            view.tintColorDidChange()
        }
    }
}
