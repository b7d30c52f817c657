/// Finds the view controller that an unwind segue returns to, and takes the screen back there.
@MainActor
enum Unwinding {
    /// Goes outwards from the source, through parents and presenters. Each offers its other children before itself.
    static func destination(for start: UIStoryboardUnwindSegueSource) -> UIViewController? {
        func search(_ controller: UIViewController) -> UIViewController? {
            for child in controller.allowedChildrenForUnwinding(from: start) {
                if let found = search(child) { return found }
            }
            let accepts = controller.canPerformUnwindSegueAction(
                start.unwindAction, from: start.source, sender: start.sender)
            return accepts && controller !== start.source ? controller : nil
        }
        for controller in sequence(first: start.source, next: { $0.parent ?? $0.presentingViewController }) {
            if let found = search(controller) { return found }
        }
        return nil
    }

    /// A navigation controller offers its stack from the top down.
    static func children(of container: UIViewController, for start: UIStoryboardUnwindSegueSource) -> [UIViewController]
    {
        let children =
            (container as? UINavigationController)?.viewControllers.reversed()
            ?? (container as? UITabBarController)?.viewControllers ?? container.children
        let left = container.childContaining(start)
        return children.filter { $0 !== left }
    }

    static func child(of container: UIViewController, containing controller: UIViewController) -> UIViewController? {
        sequence(first: controller, next: \.parent).first { $0.parent === container }
    }

    static func perform(_ segue: UIStoryboardSegue) {
        let path = Array(sequence(first: segue.destination, next: \.parent))
        let presenter = sequence(first: segue.source, next: \.presentingViewController).dropFirst().first {
            sequence(first: $0, next: \.parent).contains { $0 === path.last }
        }
        presenter?.dismiss(animated: segue.isAnimated)
        // What changes behind a presented view controller is in place before that has gone.
        if presenter != nil { segue.isAnimated = false }
        for (container, child) in zip(path.dropFirst(), path).reversed() {
            container.unwind(for: segue, towards: child)
        }
    }

    static func reveal(_ child: UIViewController, in container: UIViewController, animated: Bool) {
        if let stack = container as? UINavigationController, stack.topViewController !== child {
            stack.popToViewController(child, animated: animated)
        }
        (container as? UITabBarController)?.selectedViewController = child
    }
}
