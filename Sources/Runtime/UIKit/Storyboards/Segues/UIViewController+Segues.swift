extension UIViewController {
    open func performSegue(withIdentifier identifier: String, sender: Any?) {
        StoredSegue.perform(identifier: identifier, from: self, sender: sender)
    }
    open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }
    open func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
    open func canPerformUnwindSegueAction(_ action: Selector, from fromViewController: UIViewController, sender: Any?)
        -> Bool
    {
        responds(to: action)
    }
    open func allowedChildrenForUnwinding(from source: UIStoryboardUnwindSegueSource) -> [UIViewController] {
        Unwinding.children(of: self, for: source)
    }
    open func childContaining(_ source: UIStoryboardUnwindSegueSource) -> UIViewController? {
        Unwinding.child(of: self, containing: source.source)
    }
    open func unwind(for unwindSegue: UIStoryboardSegue, towards subsequentVC: UIViewController) {
        Unwinding.reveal(subsequentVC, in: self, animated: unwindSegue.isAnimated)
    }
}
