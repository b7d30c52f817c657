/// A pan that begins only if its owner wants the first movement.
final class SelectivePan: UIPanGestureRecognizer {
    var accepts: (CGPoint) -> Bool = { _ in false }

    override func acceptsPan(moving vector: CGPoint) -> Bool { accepts(vector) }
}
