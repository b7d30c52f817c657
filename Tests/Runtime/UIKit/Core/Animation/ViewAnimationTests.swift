import OnionTesting
import Testing
import UIKit

@testable import OnionSimulator

@MainActor
struct ViewAnimationTests {
    @Test func `the view has its new value at once, and shows the way there`() {
        let stage = AnimationStage()
        var results: [Bool] = []
        UIView.animate(withDuration: 1, delay: 0.5, options: .curveLinear) {
            stage.box.center.x += 200
        } completion: {
            results.append($0)
        }
        #expect(stage.box.frame.minX == 200 && stage.shownX == 0)
        stage.phone.advance(by: 0.75)
        #expect(stage.shownX == 50 && results.isEmpty)
        stage.phone.advance(by: 0.75)
        #expect(results == [true] && stage.box.layer.animationKeys() == nil)
    }

    @Test func `moves add up, and both finish`() {
        let stage = AnimationStage()
        var results: [Bool] = []
        func move(to x: CGFloat) {
            UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
                stage.box.frame.origin.x = x
            } completion: {
                results.append($0)
            }
        }
        move(to: 100)
        stage.phone.advance(by: 0.5)
        move(to: 0)
        #expect(stage.shownX == 50)
        stage.phone.settle()
        #expect(results == [true, true])
    }

    @Test(arguments: [(false, 0.0), (true, 0.5)])
    func `a second fade cuts the first short`(fromCurrent: Bool, start: Double) {
        let stage = AnimationStage()
        var results: [Bool] = []
        UIView.animate(withDuration: 1) {
            stage.box.alpha = 0
        } completion: {
            results.append($0)
        }
        stage.phone.advance(by: 0.5)
        UIView.animate(withDuration: 1, delay: 0, options: fromCurrent ? .beginFromCurrentState : []) {
            stage.box.alpha = 1
        } completion: {
            results.append($0)
        }
        #expect(stage.shownAlpha == start)
        stage.phone.settle()
        #expect(results == [false, true])
    }

    @Test(arguments: [false, true])
    func `removing the animations or the view ends it unfinished`(removesView: Bool) {
        let stage = AnimationStage()
        var results: [Bool] = []
        UIView.animate(withDuration: 5) {
            stage.box.alpha = 0
        } completion: {
            results.append($0)
        }
        if removesView { stage.box.removeFromSuperview() } else { stage.box.layer.removeAllAnimations() }
        stage.phone.advance(by: 0.1)
        #expect(results == [false])
    }

    @Test func `a block that changes nothing completes in the next turn`() {
        let stage = AnimationStage()
        var results: [Bool] = []
        UIView.animate(withDuration: 5) {
        } completion: {
            results.append($0)
        }
        #expect(results.isEmpty)
        stage.phone.advance(by: 0)
        #expect(results == [true])
    }

    @Test func `an inner block takes the outer one's timing, or has none`() {
        let stage = AnimationStage()
        UIView.animate(withDuration: 2, delay: 0, options: .curveLinear) {
            #expect(UIView.inheritedAnimationDuration == 2)
            UIView.animate(withDuration: 0.1) { stage.box.frame.origin.x = 100 }
            UIView.performWithoutAnimation { stage.box.alpha = 0.25 }
        }
        stage.phone.advance(by: 0.5)
        #expect(stage.shownX == 25 && stage.shownAlpha == 0.25)
    }

    @Test func `keyframes play one after another`() {
        let stage = AnimationStage()
        let linear = UIView.KeyframeAnimationOptions(rawValue: UIView.AnimationOptions.curveLinear.rawValue)
        UIView.animateKeyframes(withDuration: 2, delay: 0, options: linear) {
            UIView.addKeyframe(withRelativeStartTime: 0, relativeDuration: 0.5) {
                (stage.box.alpha, stage.box.center.x) = (0, 150)
            }
            UIView.addKeyframe(withRelativeStartTime: 0.5, relativeDuration: 0.5) {
                (stage.box.alpha, stage.box.center.x) = (0.5, 350)
            }
        }
        stage.phone.advance(by: 0.5)
        #expect(stage.shownX == 50 && stage.shownAlpha == 0.5)
        stage.phone.advance(by: 1)
        #expect(stage.shownX == 200 && stage.shownAlpha == 0.25)
    }

    @Test func `a changed constraint animates when layout runs in the block`() {
        let stage = AnimationStage()
        stage.box.translatesAutoresizingMaskIntoConstraints = false
        let left = stage.box.leftAnchor.constraint(equalTo: stage.phone.window.leftAnchor)
        left.isActive = true
        stage.phone.settle()
        left.constant = 80
        UIView.animate(withDuration: 1) { stage.phone.window.layoutIfNeeded() }
        stage.phone.advance(by: 0.5)
        #expect(stage.shownX == 40)
    }

    @Test func `a half turn keeps its size on the way`() throws {
        let stage = AnimationStage()
        UIView.animate(withDuration: 1) { stage.box.transform = CGAffineTransform(rotationAngle: .pi) }
        stage.phone.advance(by: 0.5)
        let shown = try #require(stage.box.layer.presentation()).affineTransform()
        #expect([shown.a, shown.b].map(stage.rounded) == [0, 1])
    }

    @Test func `an endless animation swings, and is not waited for`() {
        let stage = AnimationStage()
        UIView.animate(withDuration: 1, delay: 0, options: [.repeat, .autoreverse, .curveLinear]) {
            stage.box.center.x += 100
        }
        stage.phone.settle()
        stage.phone.advance(by: 3.25)
        #expect(stage.shownX == 75)
    }

    @Test(arguments: [false, true])
    func `an animating view takes touches only if that is allowed`(isAllowed: Bool) {
        let stage = AnimationStage()
        UIView.animate(withDuration: 1, delay: 0, options: isAllowed ? .allowUserInteraction : []) {
            stage.box.alpha = 0.5
        }
        #expect((stage.phone.window.hitTest(CGPoint(x: 50, y: 50), with: nil) === stage.box) == isAllowed)
    }

    @Test func `a picture in the middle of a dissolve shows both states`() {
        let stage = AnimationStage()
        stage.box.backgroundColor = .red
        UIView.transition(with: stage.box, duration: 1, options: .transitionCrossDissolve) {
            stage.box.backgroundColor = .blue
        }
        stage.phone.advance(by: 0.5)
        let pixel = Screenshot.bitmap(of: stage.phone.window, chrome: false)[150, 150]
        #expect((126...129).contains(pixel.red) && (126...129).contains(pixel.blue))
        stage.phone.settle()
        #expect(stage.box.layer.sublayers == nil)
    }
}
