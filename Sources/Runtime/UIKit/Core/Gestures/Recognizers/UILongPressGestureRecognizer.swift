/// Recognises a finger that rests, and then follows it.
open class UILongPressGestureRecognizer: UIGestureRecognizer {
    open var minimumPressDuration: TimeInterval = 0.5
    open var allowableMovement: CGFloat = 10
    open var numberOfTouchesRequired: Int = 1
    /// How many taps must come before the press.
    open var numberOfTapsRequired: Int = 0

    private var start: CGPoint = .zero
    private var timer: AnimationClock.Ticket? { didSet { oldValue?.cancel() } }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        guard !progress.isContinuous, self.touches.count >= numberOfTouchesRequired else { return }
        start = location(in: nil)
        if self.touches.count > numberOfTouchesRequired || touch?.tapCount ?? 0 <= numberOfTapsRequired {
            state = .failed
        } else if minimumPressDuration <= 0 {
            state = .began
        } else {
            timer = AnimationClock.schedule(after: minimumPressDuration) { [weak self] in self?.state = .began }
        }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        if !progress.isContinuous, timer != nil, start.distance(to: location(in: nil)) > allowableMovement {
            state = .failed
        }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        state = progress.isContinuous ? .ended : .failed
    }

    open override func reset() { timer = nil }
}
