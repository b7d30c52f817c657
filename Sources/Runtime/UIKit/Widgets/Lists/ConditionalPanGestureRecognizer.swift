/// A pan gesture recognizer that begins only if `accepts` returns true for the initial movement.
final class ConditionalPanGestureRecognizer: UIPanGestureRecognizer {
    var accepts: (CGPoint) -> Bool = { _ in false }

    override func acceptsPan(moving vector: CGPoint) -> Bool { accepts(vector) }
}
