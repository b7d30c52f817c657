/// The long press that opens a menu or lifts an item. It begins only where `accepts` returns true, so that elsewhere a
/// slow tap is still a tap.
final class HoldGestureRecognizer: UILongPressGestureRecognizer, UIGestureRecognizerDelegate {
    private var accepts: (CGPoint) -> Bool = { _ in false }

    convenience init(accepting accepts: @escaping (CGPoint) -> Bool, handler: @escaping (UIGestureRecognizer) -> Void) {
        self.init(target: nil, action: nil)
        self.accepts = accepts
        self.handler = handler
        delaysTouchesEnded = false
        delegate = self
    }

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { accepts(location(in: view)) }

    /// One press may open a menu and then turn into a drag.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
    ) -> Bool {
        other is HoldGestureRecognizer
    }

    func move(to view: UIView?) {
        self.view?.removeGestureRecognizer(self)
        view?.addGestureRecognizer(self)
    }
}
