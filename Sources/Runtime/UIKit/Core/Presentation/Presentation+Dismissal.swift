extension Presentation {
    /// Dismisses this presentation and all above it. Only the topmost is seen to go.
    ///
    /// - Parameter driver: The system's own interaction, for the swipe on a sheet.
    func end(
        animated: Bool, drivenBy driver: (any UIViewControllerInteractiveTransitioning)? = nil,
        completion: (() -> Void)?
    ) {
        guard let presenter, let top = stack.last else { return unlink() }
        let stack = Array(stack.reversed())
        let leaving = stack.map(\.presented).filter(\.appearance.phase.isShowing)
        for presentation in stack { presentation.presented.presentationState.isBeingDismissed = true }
        let transition = ControllerTransition(
            from: .init(controller: top.presented, view: top.view, initialFrame: top.view.frame),
            to: .init(controller: presenter, view: presenterPlace?.view), in: top.container,
            style: top.controller.presentationStyle)
        let delegate = top.presented.transitioningDelegate
        let custom = animated ? delegate?.animationController(forDismissed: top.presented) : nil
        transition.prepare(
            animator: animated ? custom ?? ModalAnimator(for: top, isPresenting: false) : nil,
            interaction: driver ?? custom.flatMap { delegate?.interactionControllerForDismissal(using: $0) },
            involving: stack.map(\.presented))
        self.transition = transition
        transition.afterEnd { [weak transition] in if transition?.isCancelled == false { completion?() } }
        transition.afterEnd(Simulator.reconsiderOrientation)
        let start = { [self] in
            self.start(
                transition, of: stack, leaving: leaving, to: presenter, animated: animated,
                hasCustomAnimator: custom != nil)
        }
        // A dismissal from code starts once the run loop's turn has ended.
        if driver == nil { UpdateCycle.afterCommit { start() } } else { start() }
    }

    private func start(
        _ transition: ControllerTransition, of stack: [Presentation], leaving: [UIViewController],
        to presenter: UIViewController, animated: Bool, hasCustomAnimator: Bool
    ) {
        let top = stack[0]
        for presentation in stack { presentation.controller.dismissalTransitionWillBegin() }
        for controller in leaving { controller.beginAppearanceTransition(false, animated: animated) }
        if presenterPlace != nil { presenter.beginAppearanceTransition(true, animated: animated) }
        SystemChrome.setNeedsUpdate()
        presenterPlace?.restore()
        if hasCustomAnimator { presenterPlace?.lend(to: top.container) }
        presenterPlace?.view.layoutIfNeeded()
        transition.to.finalFrame = top.container.convert(presenter.view.bounds, from: presenter.view)
        if presenterPlace == nil { transition.to.initialFrame = transition.to.finalFrame }
        for presentation in stack.dropFirst() where !top.container.isDescendant(of: presentation.container) {
            presentation.container.isHidden = true
        }
        let size = top.container.bounds.size
        transition.run { [self] completed in
            self.transition = nil
            if completed {
                didDismiss(stack, leaving: leaving, to: presenter)
            } else {
                // The rewound animation has put back a frame from before a rotation.
                if top.container.bounds.size != size { top.controller.placePresentedView() }
                didCancelDismissal(of: stack, leaving: leaving, to: presenter, animated: animated)
            }
        }
    }

    private func didDismiss(_ stack: [Presentation], leaving: [UIViewController], to presenter: UIViewController) {
        presenterPlace?.restore()
        for presentation in stack {
            presentation.controller.dismissalTransitionDidEnd(true)
            presentation.unlink()
        }
        if presenterPlace != nil { presenter.endAppearanceTransition() }
        for controller in leaving { controller.endAppearanceTransition() }
        for presentation in stack { presentation.presented.presentationState.isBeingDismissed = false }
    }

    private func didCancelDismissal(
        of stack: [Presentation], leaving: [UIViewController], to presenter: UIViewController, animated: Bool
    ) {
        for presentation in stack {
            presentation.container.isHidden = false
            presentation.presented.presentationState.isBeingDismissed = false
            presentation.controller.dismissalTransitionDidEnd(false)
        }
        if let presenterPlace {
            presenter.beginAppearanceTransition(false, animated: animated)
            presenterPlace.view.removeFromSuperview()
            presenter.endAppearanceTransition()
        }
        for controller in leaving.reversed() {
            controller.beginAppearanceTransition(true, animated: animated)
            controller.endAppearanceTransition()
        }
        SystemChrome.setNeedsUpdate()
    }
}
