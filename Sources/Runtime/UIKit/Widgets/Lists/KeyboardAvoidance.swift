/// Insets a scroll view for the keyboard, and scrolls the first responder into view.
@MainActor
final class KeyboardAvoidance {
    private weak var view: UIScrollView?
    private var addedInset: CGFloat = 0
    private nonisolated(unsafe) var observer: (any NSObjectProtocol)?

    init(for view: UIScrollView) {
        self.view = view
        observer = NotificationCenter.default.addObserver(
            forName: UIResponder.keyboardWillChangeFrameNotification, object: nil, queue: nil
        ) { [weak self] _ in MainActor.assumeIsolated { self?.follow() } }
    }

    deinit { observer.map(NotificationCenter.default.removeObserver) }

    private func follow() {
        guard let view else { return }
        let covered = view.bounds.maxY - view.convert(Keyboard.frame, from: nil).minY - view.safeAreaInsets.bottom
        let inset = Keyboard.isShown && view.window != nil ? max(covered, 0) : 0
        view.contentInset.bottom += inset - exchange(&addedInset, with: inset)
        guard inset > 0, let field = FirstResponder.current as? UIView, field.isDescendant(of: view) else { return }
        view.scrollRectToVisible(view.convert(field.bounds, from: field), animated: true)
    }
}
