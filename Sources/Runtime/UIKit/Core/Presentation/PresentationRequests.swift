/// Decides what a call of `present` or `dismiss` means: who presents, and whether it is refused or has to wait.
@MainActor
enum PresentationRequests {
    static func present(
        _ presented: UIViewController, from source: UIViewController, animated: Bool, completion: (() -> Void)?
    ) {
        let ancestry = source.ancestry
        let context =
            presented.modalPresentationStyle.isContextual ? ancestry.first(where: \.definesPresentationContext) : nil
        let presenter = context ?? ancestry.last ?? source
        let attempt =
            "Attempt to present \(presented.exceptionName) on \(presenter.exceptionName) (from \(source.exceptionName))"
        if let other = presenter.presentationState.outgoing?.presented, !other.isBeingDismissed {
            return UIKitConsole.log(
                "\(attempt) which is already presenting \(other.exceptionName).",
                fix: "Present it from the view controller that is in front, or dismiss that first.", about: source)
        }
        let isUnshown = presenter.isBeingPresented && presenter.viewIfLoaded?.window == nil
        if !isUnshown,
            let transition = presenter.presentationState.modalTransition ?? presented.presentationState.modalTransition
        {
            return transition.afterEnd { present(presented, from: source, animated: animated, completion: completion) }
        }
        guard let window = presenter.viewIfLoaded?.window else {
            return UIKitConsole.log(
                "\(attempt) whose view is not in the window hierarchy.",
                fix:
                    "Present it once the presenter has appeared: from viewDidAppear, or from the completion of its own presentation.",
                about: source)
        }
        if presented.parent != nil || presented.presentationState.incoming != nil || presented === presenter
            || presented === window.rootViewController
        {
            RuntimeLog.raise(
                "NSInvalidArgumentException",
                reason: "Application tried to present modally an active controller \(presented.exceptionName).")
        }
        Presentation(of: presented, by: presenter, source: source).begin(
            in: window, animated: animated, completion: completion)
    }

    /// Dismisses what the view controller presents, or else the view controller itself.
    static func dismiss(from source: UIViewController, animated: Bool, completion: (() -> Void)?) {
        guard let presentation = source.nearestOutgoing ?? source.nearestIncoming else { return completion?() ?? () }
        dismiss(presentation, animated: animated, completion: completion)
    }

    private static func dismiss(_ presentation: Presentation, animated: Bool, completion: (() -> Void)?) {
        // It may have gone while the request waited.
        guard presentation.presented.presentationState.incoming === presentation else { return completion?() ?? () }
        let involved = [presentation.presenter].compactMap(\.self) + presentation.stack.map(\.presented)
        if let transition = involved.lazy.compactMap(\.presentationState.modalTransition).first {
            return transition.afterEnd { dismiss(presentation, animated: animated, completion: completion) }
        }
        presentation.end(animated: animated, completion: completion)
    }
}
