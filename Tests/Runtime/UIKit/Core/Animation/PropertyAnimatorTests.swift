import OnionTesting
import Testing
import UIKit

@MainActor
struct PropertyAnimatorTests {
    private final class Outcome { var positions: [UIViewAnimatingPosition] = [] }

    private func slide(on stage: AnimationStage, curve: UIView.AnimationCurve = .linear) -> (
        UIViewPropertyAnimator, Outcome
    ) {
        let outcome = Outcome()
        let animator = UIViewPropertyAnimator(duration: 1, curve: curve) { stage.box.frame.origin.x = 100 }
        animator.addCompletion { outcome.positions.append($0) }
        return (animator, outcome)
    }

    @Test func `it changes nothing until started, and keeps itself alive until it ends`() {
        let (stage, leaks) = (AnimationStage(), LeakTracker())
        let outcome: Outcome
        do {
            let animator: UIViewPropertyAnimator
            (animator, outcome) = slide(on: stage)
            #expect(stage.box.frame.minX == 0 && animator.state == .inactive)
            leaks.track(animator).startAnimation()
        }
        stage.phone.settle()
        #expect(outcome.positions == [.end] && stage.box.frame.minX == 100 && leaks.survivors.isEmpty)
    }

    @Test func `paused, it stays; scrubbed, it follows in a straight line; continued, it takes its share of the time`()
    {
        let stage = AnimationStage()
        let (animator, outcome) = slide(on: stage, curve: .easeIn)
        animator.pauseAnimation()
        animator.fractionComplete = 0.25
        stage.phone.advance(by: 3)
        #expect(stage.shownX == 25 && animator.state == .active && !animator.isRunning)
        animator.continueAnimation(
            withTimingParameters: UICubicTimingParameters(animationCurve: .linear), durationFactor: 0.5)
        stage.phone.advance(by: 0.25)
        #expect(stage.shownX == 62.5)
        stage.phone.advance(by: 0.25)
        #expect(outcome.positions == [.end])
    }

    @Test func `reversed, it returns the view to its first values`() {
        let stage = AnimationStage()
        stage.box.backgroundColor = .label
        let (animator, outcome) = slide(on: stage)
        animator.addAnimations { stage.box.backgroundColor = .red }
        animator.startAnimation()
        stage.phone.advance(by: 0.4)
        animator.isReversed = true
        stage.phone.advance(by: 0.1)
        #expect(stage.shownX == 30 && stage.rounded(animator.fractionComplete) == 0.7)
        stage.phone.settle()
        #expect(outcome.positions == [.start] && stage.box.frame.minX == 0 && stage.box.backgroundColor == .label)
    }

    @Test(arguments: [(UIViewAnimatingPosition.start, 0.0), (.current, 40), (.end, 100)])
    func `stopped, it leaves the view where it shows, until it is finished`(
        position: UIViewAnimatingPosition, x: Double
    ) {
        let stage = AnimationStage()
        let (animator, outcome) = slide(on: stage)
        animator.startAnimation()
        stage.phone.advance(by: 0.4)
        animator.stopAnimation(false)
        #expect(stage.rounded(stage.box.frame.minX) == 40 && animator.state == .stopped && outcome.positions.isEmpty)
        animator.finishAnimation(at: position)
        #expect(stage.rounded(stage.box.frame.minX) == x && outcome.positions == [position])
    }

    @Test func `stopped without finishing, it calls no completion`() {
        let stage = AnimationStage()
        let (animator, outcome) = slide(on: stage)
        animator.startAnimation()
        animator.stopAnimation(true)
        stage.phone.settle()
        #expect(outcome.positions.isEmpty && animator.state == .inactive)
    }

    @Test func `it can pause at its end`() {
        let stage = AnimationStage()
        let (animator, outcome) = slide(on: stage)
        animator.pausesOnCompletion = true
        animator.startAnimation()
        stage.phone.settle()
        #expect(outcome.positions.isEmpty && animator.state == .active && animator.fractionComplete == 1)
    }

    @Test func `a running animator is of the class that was asked`() {
        final class Marked: UIViewPropertyAnimator { var mark = 7 }
        let stage = AnimationStage()
        let animator = Marked.runningPropertyAnimator(withDuration: 2, delay: 0, animations: { stage.box.alpha = 0 })
        #expect(animator.mark == 7 && animator.duration == 2 && animator.isRunning)
    }
}
