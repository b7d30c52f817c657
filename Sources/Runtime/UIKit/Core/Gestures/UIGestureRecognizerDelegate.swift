/// Decides when a recogniser may act, and how it gets on with others.
@preconcurrency @MainActor
public protocol UIGestureRecognizerDelegate: NSObjectProtocol {
    // optional: gestureRecognizerShouldBegin:
    // default: true
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool

    // optional: gestureRecognizer:shouldReceiveTouch:
    // default: true
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool

    // optional: gestureRecognizer:shouldReceiveEvent:
    // default: true
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool

    // optional: gestureRecognizer:shouldRecognizeSimultaneouslyWithGestureRecognizer:
    // default: false
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool

    // optional: gestureRecognizer:shouldRequireFailureOfGestureRecognizer:
    // default: false
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool

    // optional: gestureRecognizer:shouldBeRequiredToFailByGestureRecognizer:
    // default: false
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool
}
