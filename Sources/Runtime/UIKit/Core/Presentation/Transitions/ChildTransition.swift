/// `transition(from:to:duration:options:animations:completion:)`, between two children of one view controller.
@MainActor
enum ChildTransition {
    static func run(
        from old: UIViewController, to new: UIViewController, duration: TimeInterval,
        options: UIView.AnimationOptions, animations: (() -> Void)?, completion: ((Bool) -> Void)?
    ) {
        guard let parent = old.parent, parent === new.parent else {
            RuntimeLog.raise(
                "NSInvalidArgumentException",
                reason: "Children view controllers \(old.exceptionName) and \(new.exceptionName) must have a common "
                    + "parent view controller when calling transition(from:to:duration:options:animations:completion:)")
        }
        let isVisible = old.appearance.phase.isShowing && old.viewIfLoaded?.window != nil
        let container: UIView = old.view.superview ?? parent.view
        if isVisible {
            old.beginAppearanceTransition(false, animated: duration > 0)
            new.beginAppearanceTransition(true, animated: duration > 0)
        }
        let changes = {
            UIView.performWithoutAnimation { container.addSubview(new.view) }
            animations?()
        }
        UIView.transition(
            with: container, duration: duration, options: options.union(.allowAnimatedContent), animations: changes
        ) { finished in
            old.view.removeFromSuperview()
            if isVisible {
                old.endAppearanceTransition()
                new.endAppearanceTransition()
            }
            completion?(finished)
        }
    }
}
