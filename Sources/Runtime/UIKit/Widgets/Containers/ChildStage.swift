/// A navigation or tab controller, as its stage sees it.
@MainActor
protocol ChildStageOwner: UIViewController {
    /// The child that should be on show.
    var wantedChild: UIViewController? { get }

    func placement(of child: UIViewController) -> ContentPlacement
    func stageWillShow(_ child: UIViewController, animated: Bool)
    func stageDidShow(_ child: UIViewController, animated: Bool)
    /// The user turned an interactive transition back, so the change that asked for it must be undone.
    func stageDidCancel()
    /// A change is over, and containment calls may be due.
    func stageDidRest()
}

/// Shows one child of a container at a time, and plays the change from one to the next.
///
/// The container changes its mind at once, and the stage follows: at the next layout, or when the transition under
/// way has ended. So requests may overlap in any way.
@MainActor
final class ChildStage {
    struct Animation {
        let animator: any UIViewControllerAnimatedTransitioning
        var interaction: (any UIViewControllerInteractiveTransitioning)?
        /// Whether the arriving view lies under the one that leaves.
        var arrivesBelow: Bool = false
    }

    typealias Choice = (_ from: UIViewController, _ to: UIViewController) -> Animation?

    let view: UIView = UIView()
    /// The child on show, or the one arriving.
    private(set) var shown: UIViewController?
    private(set) var leaving: UIViewController?
    /// Whether a change has begun and not ended.
    private(set) var isChanging: Bool = false

    private unowned let owner: any ChildStageOwner
    private let announcesArrivalFirst: Bool
    private let calls: ChildAppearance
    private var choice: Choice?
    private var transition: (context: ControllerTransition, arrivesBelow: Bool)?

    var isResting: Bool { !isChanging && transition == nil }

    /// The children whose containment calls must wait.
    var busyChildren: [UIViewController?] {
        let awaited = owner.wantedChild.flatMap { $0.appearance.phase == .appeared ? nil : $0 }
        return [
            leaving, shown === owner.wantedChild && isResting ? nil : shown, transition?.context.to.controller, awaited,
        ]
    }

    /// - Parameter announcesArrivalFirst: Whether the new child's "will" comes before the old one's, as with tabs.
    init(of owner: any ChildStageOwner, announcesArrivalFirst: Bool) {
        (self.owner, self.announcesArrivalFirst, calls) = (owner, announcesArrivalFirst, ChildAppearance(of: owner))
        view.clipsToBounds = true
    }

    // MARK: Following the owner

    /// The wanted child may have changed. `choice` gives the animation, if the stage is in view by then.
    func follow(animatingWith choice: Choice?) {
        self.choice = choice
        owner.viewIfLoaded?.setNeedsLayout()
        owner.setNeedsStatusBarAppearanceUpdate()
        guard isResting else { return }
        if let shown, shown !== owner.wantedChild, shown.appearance.phase == .disappeared {
            // Nobody sees it, so it need not wait for a layout that may never come.
            self.shown = nil
            takeDown(shown)
            owner.stageDidRest()
        }
        prepareTransition()
        // A gesture's next step must find its transition running.
        if transition?.context.initiallyInteractive == true { owner.view.layoutIfNeeded() }
    }

    /// Begins the change that is due, and fits the child among the bars.
    func layOut() {
        view.frame = owner.view.bounds
        beginChangeIfDue()
        if let shown, transition == nil, shown.viewIfLoaded?.superview === view {
            owner.placement(of: shown).apply(to: shown)
        }
    }

    // MARK: The owner's own appearance

    func ownerWillAppear(animated: Bool) {
        // A navigation controller that becomes a window's root shows its first child only when it is laid out.
        if shown == nil, owner is UINavigationController, owner.parent == nil, owner.presentingViewController == nil {
            return owner.view.setNeedsLayout()
        }
        guard shown === owner.wantedChild || isChanging else { return beginChangeIfDue(ownerIsAnimated: animated) }
        calls.willShow(shown, animated: animated)
        shown.map { owner.stageWillShow($0, animated: animated) }
    }

    func ownerDidAppear(animated: Bool) {
        guard !isChanging, let shown else { return }
        calls.finish(shown)
        owner.stageDidRest()
        owner.stageDidShow(shown, animated: animated)
    }

    func ownerWillDisappear(animated: Bool) {
        // Out of the window there is no next layout for a transition to wait for.
        if transition != nil { beginChangeIfDue() }
        calls.willHide(shown, animated: animated)
    }

    func ownerDidDisappear() {
        calls.finish(shown)
        resume()
    }

    // MARK: Changing

    /// Makes the transition at once, since apps ask for its coordinator straight after a push.
    private func prepareTransition() {
        guard let choice = choice.take(), let from = shown, let to = owner.wantedChild, from !== to,
            owner.appearance.phase == .appeared, view.window != nil, let animation = choice(from, to)
        else { return }
        let context = ControllerTransition(from: .init(controller: from), to: .init(controller: to), in: view)
        context.prepare(animator: animation.animator, interaction: animation.interaction, involving: [owner])
        transition = (context, animation.arrivesBelow)
    }

    func beginChangeIfDue(ownerIsAnimated: Bool = false) {
        guard !isChanging, transition != nil || shown !== owner.wantedChild, owner.isViewLoaded else { return }
        let (from, to) = (shown, transition?.context.to.controller ?? owner.wantedChild)
        let animated = transition != nil || ownerIsAnimated
        (isChanging, leaving, shown) = (true, from, to)
        UIView.performWithoutAnimation {
            to?.loadViewIfNeeded()
            if announcesArrivalFirst { calls.willShow(to, animated: animated) }
            calls.willHide(from, animated: animated)
            calls.willShow(to, animated: animated)
            if let to, owner.appearance.phase.isShowing { owner.stageWillShow(to, animated: animated) }
            to.map { putUp($0, below: transition?.arrivesBelow == true) }
            if transition == nil { from.map(takeDown) }
        }
        if let context = transition?.context { return play(context) }
        guard owner.appearance.phase == .appeared else { return conclude(completed: true) }
        // The new child is laid out before it hears that it has appeared.
        UpdateCycle.afterCommit { [owner] in withExtendedLifetime(owner) { self.conclude(completed: true) } }
    }

    private func play(_ context: ControllerTransition) {
        let (from, to) = (context.from.controller, context.to.controller)
        context.from = .init(controller: from, view: from.view, initialFrame: from.view.frame)
        context.to = .init(controller: to, view: to.view, finalFrame: owner.placement(of: to).frame)
        context.afterEnd { [weak self] in self?.resume() }
        let run: @MainActor () -> Void = { context.run { [weak self] in self?.conclude(completed: $0) } }
        if context.initiallyInteractive { run() } else { UpdateCycle.afterCommit(run) }
    }

    private func conclude(completed: Bool) {
        let animated = transition != nil
        if !completed { (shown, leaving) = (leaving, shown) }
        if !completed { calls.willHide(leaving, animated: animated) }
        leaving.map(takeDown)
        calls.finish(leaving)
        if !completed {
            owner.stageDidCancel()
            calls.willShow(shown, animated: animated)
        }
        if let shown, shown.view.superview !== view { putUp(shown, below: false) }
        calls.finish(shown)
        (isChanging, leaving, transition) = (false, nil, nil)
        owner.stageDidRest()
        if completed, let shown, owner.appearance.phase == .appeared { owner.stageDidShow(shown, animated: animated) }
        if !animated { resume() }
    }

    /// Takes up whatever was asked for in the meantime.
    private func resume() { follow(animatingWith: choice) }

    private func putUp(_ child: UIViewController, below: Bool) {
        // A child that the app has taken out in the meantime belongs here no more.
        guard child.parent === owner else { return }
        view.frame = owner.view.bounds
        owner.placement(of: child).apply(to: child)
        child.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.insertSubview(child.view, at: below ? 0 : view.subviews.count)
    }

    private func takeDown(_ child: UIViewController) {
        if child.viewIfLoaded?.superview === view { child.view.removeFromSuperview() }
    }
}
