import UIKit

// Taking the sheet from one height to another, under a finger or by itself.
extension SheetViewController {
    var heights: SheetHeights {
        SheetHeights(
            of: detents, room: view.bounds.height, safeArea: view.safeAreaInsets, grabber: SheetGrabber.height,
            fitting: fittingHeight)
    }

    /// Returns the height at which the finger has caught the sheet.
    func beginDrag() -> CGFloat {
        stopMoving()
        if keyboardRise > 0 { panelController.view.endEditing(true) }
        return height
    }

    func drag(to height: CGFloat) {
        surface.setHeight(height)
        noteHeight(height)
        view.layoutIfNeeded()
    }

    func endDrag(upwardSpeed speed: CGFloat) {
        let index = heights.nearestIndex(to: DragProjection.restingProgress(from: height, speed: speed, length: 1))
        settle(at: index, animated: true, speed: speed)
    }

    func settle(
        at index: Int, animated: Bool, fades: Bool = false, speed: CGFloat = 0, completion: (() -> Void)? = nil
    ) {
        stopMoving()
        detentIndex = min(index, detents.count - 1)
        let end = Once { [weak self] in
            self?.announceDetent()
            completion?()
        }
        guard isViewLoaded else { return end.run() }
        let distance = heights.resting[detentIndex] - height
        let move = { [self] in
            placeSheet()
            view.layoutIfNeeded()
        }
        guard animated, view.window != nil else {
            move()
            return end.run()
        }
        let velocity = CGVector(dx: 0, dy: abs(distance) < 1 ? 0 : min(max(speed / distance, -10), 10))
        let animator = UIViewPropertyAnimator(
            duration: 0.4, timingParameters: UISpringTimingParameters(dampingRatio: 1, initialVelocity: velocity))
        if fades, abs(distance) >= 1 {
            UIView.performWithoutAnimation(move)
            surface.alpha = 0
        }
        motion = (animator, end)
        animator.addAnimations { [self] in
            surface.alpha = 1
            move()
        }
        animator.addCompletion { [weak self] _ in
            if self?.motion?.end === end { self?.motion = nil }
            end.run()
        }
        animator.startAnimation()
    }

    /// Leaves the sheet where it is seen now.
    private func stopMoving() {
        while let (animator, end) = exchange(&motion, with: nil) {
            animator.stopAnimation(true)
            surface.alpha = 1
            isHeld = true
            drag(to: surface.bounds.height)
            isHeld = false
            end.run()
        }
    }

    /// Puts the sheet at its detent, or above the keyboard.
    func placeSheet() {
        let heights = heights
        let target =
            keyboardRise > 0
            ? min(heights.highest + keyboardRise, heights.limits.upperBound) : heights.resting[detentIndex]
        if detents[detentIndex] == .fitting, keyboardRise == 0, panelController.preferredContentSize.height <= 0 {
            surface.fitPanel(within: heights.limits)
        } else {
            surface.setHeight(target)
        }
        noteHeight(target)
        surface.grabber.accessibilityValue = NumberFormatter.localizedString(
            from: NSNumber(value: Double(target / max(heights.limits.upperBound, 1))), number: .percent)
        // VoiceOver would otherwise wander into content that cannot be seen.
        let covers = !surface.isAtSide && target >= heights.limits.upperBound
        contentController?.viewIfLoaded?.accessibilityElementsHidden = covers
    }

    private func noteHeight(_ new: CGFloat) {
        height = new
        let progress = heights.progress(at: new)
        if exchange(&self.progress, with: progress) != progress { onProgress?(progress) }
    }

    private func announceDetent() {
        guard exchange(&announcedIndex, with: detentIndex) != detentIndex else { return }
        if viewIfLoaded?.window != nil { UIAccessibility.post(notification: .layoutChanged, argument: nil) }
        onDetentChange?(detentIndex)
    }

    /// Goes up or down among the detents. Returns false if there is none that way.
    @discardableResult
    func step(by count: Int) -> Bool {
        let order = heights.ascending
        guard let rank = order.firstIndex(of: detentIndex), order.indices.contains(rank + count) else { return false }
        showDetent(at: order[rank + count])
        return true
    }
}
