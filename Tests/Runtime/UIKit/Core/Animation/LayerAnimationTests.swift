@_spi(OnionRuntime) import OnionFoundation
import OnionTesting
import Testing
import UIKit

// These are here, and not with QuartzCore, since they need a window and the test kit's hold on the clock.
@MainActor
struct LayerAnimationTests {
    private final class Listener: NSObject, CAAnimationDelegate {
        var events: [String] = []

        func animationDidStart(_ anim: CAAnimation) { events.append("start") }
        func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { events.append("stop \(flag)") }
    }

    private func fade(duration: Double = 1) -> CABasicAnimation {
        let animation = CABasicAnimation(keyPath: "opacity")
        (animation.toValue, animation.duration) = (0, duration)
        return animation
    }

    @Test func `an animation leaves the layer as it was, unless it stays and fills forwards`() {
        let (stage, listener, animation) = (AnimationStage(), Listener(), fade())
        animation.delegate = listener
        stage.box.layer.add(animation, forKey: "fade")
        stage.phone.advance(by: 0.25)
        #expect(stage.shownAlpha == 0.75 && stage.box.alpha == 1)
        stage.phone.settle()
        #expect(stage.shownAlpha == 1 && listener.events == ["start", "stop true"])
        (animation.isRemovedOnCompletion, animation.fillMode) = (false, .forwards)
        stage.box.layer.add(animation, forKey: "fade")
        stage.phone.settle()
        #expect(stage.shownAlpha == 0)
    }

    @Test func `a transaction completes after its longest animation`() {
        let stage = AnimationStage()
        var completions = 0
        CATransaction.begin()
        CATransaction.setCompletionBlock { completions += 1 }
        stage.box.layer.add(fade(), forKey: nil)
        UIView.animate(withDuration: 2) { stage.box.center.x += 10 }
        CATransaction.commit()
        stage.phone.advance(by: 1.9)
        #expect(completions == 0)
        stage.phone.advance(by: 0.1)
        #expect(completions == 1)
    }

    @Test func `a layer without a view animates by itself once it is on the screen`() {
        let (stage, layer) = (AnimationStage(), CALayer())
        stage.box.layer.addSublayer(layer)
        layer.opacity = 0.5
        #expect(layer.animationKeys() == nil)
        stage.phone.settle()
        layer.opacity = 0
        #expect(layer.presentation()?.opacity == 0.5 && layer.animation(forKey: "opacity")?.duration == 0.25)
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        layer.cornerRadius = 4
        CATransaction.commit()
        #expect(layer.animationKeys() == ["opacity"])
    }

    @Test func `keyframes in a group follow their times`() {
        let stage = AnimationStage()
        let (shake, group) = (CAKeyframeAnimation(keyPath: "transform.translation.x"), CAAnimationGroup())
        (shake.values, shake.keyTimes) = ([0, 10, -10], [0, 0.2, 1])
        (group.animations, group.duration) = ([shake, fade()], 1)
        stage.box.layer.add(group, forKey: nil)
        stage.phone.advance(by: 0.4)
        #expect(stage.shownX == 5 && stage.shownAlpha == 0.6)
    }

    @Test func `boxed points animate, and a value that cannot be animated says so`() {
        let (stage, move) = (AnimationStage(), CABasicAnimation(keyPath: "position"))
        (move.toValue, move.duration) = (NSValue(cgPoint: CGPoint(x: 250, y: 50)), 1)
        stage.box.layer.add(move, forKey: "move")
        stage.phone.advance(by: 0.5)
        #expect(stage.shownX == 100)
        move.toValue = "far"
        stage.box.layer.add(move, forKey: "move")
        #expect(RuntimeLog.capture { _ = stage.shownX }.first?.contains("String") == true)
    }

    @Test func `a colour fades in from none without passing through grey`() {
        let stage = AnimationStage()
        let warnings = RuntimeLog.capture { UIView.animate(withDuration: 1) { stage.box.backgroundColor = .red } }
        stage.phone.advance(by: 0.5)
        #expect(stage.box.layer.presentation()?.backgroundColor?.components?.map(stage.rounded) == [1, 0, 0, 0.5])
        #expect(warnings.isEmpty)
    }

    @Test func `a layer with no speed is scrubbed by its time offset`() {
        let stage = AnimationStage()
        stage.box.layer.speed = 0
        stage.box.layer.add(fade(), forKey: nil)
        stage.box.layer.timeOffset = 0.25
        stage.phone.settle()
        stage.phone.advance(by: 5)
        #expect(stage.shownAlpha == 0.75)
    }

    @Test(arguments: [(0, 60), (20, 20)])
    func `a display link fires at its rate until it is invalidated`(rate: Int, frames: Int) {
        let (stage, listener) = (AnimationStage(), Listener())
        SelectorRegistry.register("frame:", for: Listener.self) { listener, _ in
            listener.events.append("frame")
            return nil
        }
        let link = CADisplayLink(target: listener, selector: Selector("frame:"))
        link.preferredFramesPerSecond = rate
        link.add(to: .main, forMode: .common)
        stage.phone.advance(by: 1)
        link.invalidate()
        stage.phone.advance(by: 1)
        #expect(listener.events.count == frames)
    }

    @Test func `delays end in order, and only awaited ones hold up settling`() {
        let stage = AnimationStage()
        var order: [Int] = []
        let start = CACurrentMediaTime()
        AnimationClock.schedule(after: 9) { order.append(9) }
        AnimationClock.schedule(after: 2, awaited: true) { order.append(2) }
        AnimationClock.schedule(after: 1) { order.append(1) }
        AnimationClock.schedule(after: 1.5) { order.append(0) }.cancel()
        stage.phone.settle()
        #expect(order == [1, 2] && stage.rounded(CACurrentMediaTime() - start) == 2)
    }

    @Test func `a chain of animations that never ends does not hang settling`() {
        let stage = AnimationStage()
        var isPulsing = true
        func pulse() {
            UIView.animate(withDuration: 0.5) {
                stage.box.alpha = 1 - stage.box.alpha
            } completion: { _ in
                if isPulsing { pulse() }
            }
        }
        pulse()
        #expect(!AnimationClock.settle(limit: 3))
        isPulsing = false
        stage.phone.settle()
    }
}
