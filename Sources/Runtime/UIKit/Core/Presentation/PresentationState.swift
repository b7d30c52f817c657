/// A view controller's part in presentations and transitions.
@MainActor
struct PresentationState {
    /// The presentation that the view controller makes, and the one that shows it.
    var outgoing: Presentation?
    weak var incoming: Presentation?
    /// Made when it is first asked for, and dropped on dismissal.
    var controller: UIPresentationController?
    var isBeingPresented: Bool = false
    var isBeingDismissed: Bool = false
    weak var modalTransition: ControllerTransition?
    weak var containerTransition: ControllerTransition?
}

extension UIViewController {
    /// The view controller itself, and then its parents.
    var ancestry: [UIViewController] { Array(sequence(first: self, next: \.parentController)) }

    var nearestOutgoing: Presentation? { ancestry.lazy.compactMap(\.presentationState.outgoing).first }
    var nearestIncoming: Presentation? { ancestry.last?.presentationState.incoming }

    var nearestTransition: (any UIViewControllerTransitionCoordinator)? {
        presentationState.containerTransition ?? presentationState.modalTransition ?? parent?.transitionCoordinator
    }

    /// The presentations above this view controller that are not on their way out, from the lowest up.
    var standingPresentations: [Presentation] {
        (presentationState.outgoing?.stack ?? []).filter { !$0.presented.isBeingDismissed }
    }

    /// The presentation controller for the present style.
    func preparedPresentationController(presenter: UIViewController? = nil, source: UIViewController? = nil)
        -> UIPresentationController
    {
        let style = modalPresentationStyle
        if let made = presentationState.controller, made.presentationStyle == style || presentationState.incoming != nil
        {
            return made
        }
        let custom =
            style == .custom
            ? transitioningDelegate?.presentationController(
                forPresented: self, presenting: presenter, source: source ?? self)
            : nil
        let made =
            custom
            ?? (style == .popover ? PopoverPresentation(presentedViewController: self, presenting: presenter) : nil)
            ?? (style.isSheet
                ? UISheetPresentationController(presentedViewController: self, presenting: presenter)
                : CoverPresentationController(presentedViewController: self, presenting: presenter))
        presentationState.controller = made
        return made
    }
}
