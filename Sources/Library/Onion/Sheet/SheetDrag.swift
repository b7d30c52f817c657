import UIKit

/// The drag that moves a sheet, and hands over to and from a scroll view inside it.
///
/// Both recognize the same finger. While the sheet moves, the scroll view is held at its offset.
@MainActor
final class SheetDrag: NSObject, UIGestureRecognizerDelegate {
    private static let down: CGPoint = CGPoint(x: 0, y: 1)
    private static let up: CGPoint = CGPoint(x: 0, y: -1)
    private static let band: RubberBand = RubberBand(limit: 40)

    private weak var sheet: SheetViewController?
    private weak var list: UIScrollView?
    private var heldOffset: CGFloat?
    private var observation: NSKeyValueObservation?
    /// The height that the finger asks for, before any resistance. Nil while there is no drag.
    private var wantedHeight: CGFloat?
    private var lastTranslation: CGFloat = 0
    private var isMovingSheet: Bool = false
    private var isHolding: Bool = false
    private lazy var target: ActionTarget = ActionTarget { [weak self] _ in self?.follow() }
    private(set) lazy var recognizer: UIPanGestureRecognizer = {
        let recognizer = UIPanGestureRecognizer(target: target, action: ActionTarget.action)
        recognizer.delegate = self
        return recognizer
    }()

    var isActive: Bool { wantedHeight != nil }

    init(of sheet: SheetViewController) { self.sheet = sheet }

    /// This comes before the scroll view has moved, so the offset to hold is noted here.
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        guard !isActive, let surface = recognizer.view else { return true }
        list = surface.scrollViews(at: touch.location(in: surface)).first {
            $0.isScrollEnabled
                && ($0.alwaysBounceVertical || $0.canScroll(withFingerMoving: Self.up)
                    || $0.canScroll(withFingerMoving: Self.down))
        }
        heldOffset = list?.contentOffset.y
        return true
    }

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        sheet?.isDragEnabled == true && recognizer.velocity(in: recognizer.view).runs(along: Self.down)
    }

    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
    ) -> Bool {
        list?.panGestureRecognizer === other
    }

    /// A modal container's swipe gives way to the sheet.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer
    ) -> Bool {
        other.delegate is DismissalSwipe
    }

    private func follow() {
        guard let sheet else { return }
        if recognizer.state == .began { begin(in: sheet) }
        guard let wanted = wantedHeight else { return }
        let translation = recognizer.translation(in: sheet.view).y
        let step = translation - exchange(&lastTranslation, with: translation)
        let speed = recognizer.velocity(in: sheet.view).y
        if step != 0 || recognizer.state == .began {
            move(sheet, from: wanted, by: step, isDown: (step == 0 ? speed : step) > 0)
        }
        guard recognizer.state != .began, recognizer.state != .changed else { return }
        if isMovingSheet, let list {
            // The list would otherwise coast on with the finger's speed.
            list.panGestureRecognizer.interrupt()
            list.setContentOffset(list.contentOffset, animated: false)
        }
        observation = nil
        wantedHeight = nil
        sheet.endDrag(upwardSpeed: isMovingSheet && recognizer.state == .ended ? -speed : 0)
    }

    private func begin(in sheet: SheetViewController) {
        wantedHeight = sheet.beginDrag()
        lastTranslation = 0
        isMovingSheet = false
        observation = list?.observe(\.contentOffset) { [weak self] _, _ in
            MainActor.assumeIsolated { self?.holdList() }
        }
    }

    /// Upward, the sheet opens and then the list scrolls. Downward, the list scrolls to its top and then the sheet
    /// closes.
    private func move(_ sheet: SheetViewController, from wanted: CGFloat, by step: CGFloat, isDown: Bool) {
        let heights = sheet.heights
        let listScrollsUp = list?.canScroll(withFingerMoving: Self.up) == true
        let isListsTurn =
            isDown
            ? wanted <= heights.highest + 0.5 && list?.canScroll(withFingerMoving: Self.down) == true
            : wanted >= heights.highest - 0.5 && listScrollsUp
        isMovingSheet = !isListsTurn
        guard isMovingSheet else {
            heldOffset = nil
            return
        }
        if let list { heldOffset = max(heldOffset ?? list.contentOffset.y, -list.adjustedContentInset.top) }
        holdList()
        let height = listScrollsUp && !isDown ? min(wanted - step, heights.highest) : wanted - step
        wantedHeight = height
        let inside = min(max(height, heights.lowest), heights.highest)
        sheet.drag(to: inside + Self.band.stretch(forPull: height - inside))
    }

    private func holdList() {
        guard isMovingSheet, let list, let heldOffset, abs(list.contentOffset.y - heldOffset) > 0.01,
            !exchange(&isHolding, with: true)
        else { return }
        list.contentOffset.y = heldOffset
        isHolding = false
    }
}
