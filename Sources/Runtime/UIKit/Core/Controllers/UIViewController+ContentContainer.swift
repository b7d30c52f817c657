extension UIViewController {
    func preferredContentSizeChanged(from oldValue: CGSize) {
        guard preferredContentSize != oldValue else { return }
        parent?.preferredContentSizeDidChange(forChildContentContainer: self)
        presentationState.incoming?.controller.preferredContentSizeDidChange(forChildContentContainer: self)
    }

    /// The callbacks from before iOS 8.
    private func sendRotationCallbacks(with coordinator: any UIViewControllerTransitionCoordinator) {
        let old = UIScreen.main.interfaceOrientation
        let (new, duration): (UIInterfaceOrientation, TimeInterval) = (
            old.isPortrait ? .landscapeRight : .portrait, coordinator.transitionDuration
        )
        willRotate(to: new, duration: duration)
        coordinator.animate { _ in
            self.willAnimateRotation(to: new, duration: duration)
        } completion: { _ in
            self.didRotate(from: old)
        }
    }

    func forwardTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
        if !coordinator.targetTransform.isIdentity { sendRotationCallbacks(with: coordinator) }
        for child in children {
            let childSize = self.size(forChildContentContainer: child, withParentContainerSize: size)
            if childSize != child.viewIfLoaded?.bounds.size {
                child.viewWillTransition(to: childSize, with: coordinator)
            }
        }
        presentationState.outgoing?.controller.viewWillTransition(to: size, with: coordinator)
    }

    func forwardTransition(to traits: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator) {
        for child in children {
            let childTraits = traits.overridden(by: child.imposedTraits?.values).overridden(
                by: child.traitState.overrides)
            if childTraits != child.traitCollection { child.willTransition(to: childTraits, with: coordinator) }
        }
        presentationState.outgoing?.controller.willTransition(to: traits, with: coordinator)
    }
}
