/// A presentation's `containerView`, which lets its presentation controller take part in layout.
final class PresentationContainerView: UIView {
    weak var owner: UIPresentationController?

    /// During a transition the presenter's view may be in here, and the chain must not run in a circle.
    override var next: UIResponder? {
        guard let presenter = owner?.presenter else { return super.next }
        let leadsBack = sequence(first: presenter, next: \.presentingViewController).contains {
            $0.viewIfLoaded?.isDescendant(of: self) == true
        }
        return leadsBack ? super.next : presenter
    }

    override func layoutSubviews() {
        owner?.containerViewWillLayoutSubviews()
        super.layoutSubviews()
        owner?.containerViewDidLayoutSubviews()
    }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        owner?.traitCollectionDidChange(previousTraitCollection)
    }

    /// VoiceOver stays within a presentation, unless what is behind it can be touched.
    override var accessibilityViewIsModal: Bool {
        get { owner?.letsTouchesThrough == false }
        set {}
    }

    override func safeAreaInsetsDidChange() { setNeedsLayout() }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let hit = super.hitTest(point, with: event)
        // Nothing takes touches while a transition plays by itself.
        if let transition = owner?.presentation?.transition, !transition.isInteractive, !transition.isInterruptible {
            return hit == nil ? nil : self
        }
        return hit === self && owner?.letsTouchesThrough == true ? nil : hit
    }
}
