extension UIView {
    /// A recogniser belongs to one view at a time.
    func attach(_ recognizer: UIGestureRecognizer) {
        guard recognizer.view !== self else { return }
        recognizer.view?.removeGestureRecognizer(recognizer)
        attachedRecognizers.append(recognizer)
        recognizer.view = self
    }

    func detach(_ recognizer: UIGestureRecognizer) {
        guard recognizer.view === self else { return }
        attachedRecognizers.removeAll { $0 === recognizer }
        recognizer.view = nil
    }

    func replaceRecognizers(with recognizers: [UIGestureRecognizer]) {
        attachedRecognizers.filter { !recognizers.contains($0) }.forEach(detach)
        recognizers.forEach(attach)
    }
}
