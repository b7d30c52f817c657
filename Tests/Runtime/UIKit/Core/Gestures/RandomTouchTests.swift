import OnionTesting
import TestSupport
import Testing

@testable import UIKit

@MainActor
struct RandomTouchTests {
    @Test(arguments: 1...40)
    func `whatever the finger and the app do, every gesture and touch ends once`(seed: Int) {
        var dice = Dice(state: UInt64(seed))
        let phone = TestDevice("iphone-14")
        let (list, spy) = (UIScrollView(frame: phone.show(UIViewController()).view.bounds), TouchSpy())
        (list.contentSize, list.isPagingEnabled) = (CGSize(width: 390, height: 3000), dice.roll(2) == 0)
        spy.frame.size = list.contentSize
        phone.window.addSubview(list)
        list.addSubview(spy)

        let double = UITapGestureRecognizer()
        double.numberOfTapsRequired = 2
        let recognizers = [
            double, UITapGestureRecognizer(), UILongPressGestureRecognizer(), UIPanGestureRecognizer(),
            UISwipeGestureRecognizer(),
        ].shuffled(using: &dice)
        var underWay: Set<UIGestureRecognizer> = []
        for (index, recognizer) in recognizers.enumerated() {
            [spy, list, phone.window][dice.roll(3)].addGestureRecognizer(recognizer)
            (recognizer.delaysTouchesBegan, recognizer.cancelsTouchesInView) = (dice.roll(4) == 0, dice.roll(4) > 0)
            if index > 0, dice.roll(3) == 0 { recognizer.require(toFail: recognizers[dice.roll(index)]) }
            recognizer.handler = {
                guard $0.progress.isContinuous else { return }
                #expect(underWay.contains($0) == ($0.state != .began))
                if $0.state == .began || $0.state == .changed { underWay.insert($0) } else { underWay.remove($0) }
            }
        }

        for _ in 0..<8 {
            let finger = phone.touchDown(at: CGPoint(x: 200, y: 400))
            for _ in 0..<dice.roll(4) {
                switch dice.roll(6) {
                case 0: finger.hold(for: 0.6)
                case 1: recognizers[dice.roll(5)].isEnabled.toggle()
                case 2: list.setContentOffset(CGPoint(x: 0, y: dice.roll(2000)), animated: dice.roll(2) == 0)
                default: finger.move(by: CGVector(dx: dice.roll(200) - 100, dy: dice.roll(400) - 200), duration: 0.05)
                }
            }
            if dice.roll(5) == 0 { finger.cancel() } else { finger.lift() }
            phone.advance(by: [0, 0.1, 0.5][dice.roll(3)])
        }
        phone.settle()

        #expect(underWay.isEmpty && recognizers.allSatisfy { $0.progress.standing == .idle })
        let ends = spy.phases.filter { $0 != "moved" }.map { $0 == "began" ? 1 : -1 }
        #expect(ends.reduce(0, +) == 0, "\(spy.phases)")
        #expect(
            !list.isDragging && !list.isDecelerating && list.restingOffsets(.vertical).contains(list.contentOffset.y))
        #expect(phone.warnings.isEmpty)
    }
}
