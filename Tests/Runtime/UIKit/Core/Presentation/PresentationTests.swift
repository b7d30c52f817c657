import OnionTesting
import TestSupport
import Testing
import UIKit

@MainActor
struct PresentationTests {
    @Test(arguments: [false, true])
    func `full screen takes the presenter's view away, in the recorded order`(animated: Bool) {
        let stage = ModalStage(.fullScreen)
        stage.a.present(stage.b, animated: animated)
        stage.phone.settle()
        #expect(
            stage.log.take(Set.appearance.union([.didLoad])) == [
                "B didLoad", "A willDisappear", "B willAppear", "B didAppear", "A didDisappear",
            ])
        #expect(stage.a.view.window == nil && stage.b.view.frameInWindow == stage.phone.window.bounds)
        #expect(stage.a.presentedViewController === stage.b && stage.b.presentingViewController === stage.a)
        stage.b.dismiss(animated: animated)
        stage.phone.settle()
        #expect(stage.log.take() == ["B willDisappear", "A willAppear", "A didAppear", "B didDisappear"])
        #expect(stage.phone.window.subviews == [stage.a.view] && stage.a.presentedViewController == nil)
    }

    @Test(arguments: [UIModalPresentationStyle.automatic, .formSheet, .overFullScreen, .overCurrentContext, .custom])
    func `a presenter whose view stays hears nothing`(style: UIModalPresentationStyle) {
        let stage = ModalStage(style)
        stage.a.present(stage.b, animated: true)
        stage.phone.settle()
        stage.a.dismiss(animated: true)
        stage.phone.settle()
        #expect(stage.log.take() == ["B willAppear", "B didAppear", "B willDisappear", "B didDisappear"])
        #expect(stage.phone.warnings.isEmpty)
    }

    @Test func `the safe area holds still while a full screen slides away`() {
        let stage = ModalStage(.fullScreen)
        stage.showB()
        stage.b.dismiss(animated: true)
        stage.phone.advance(by: 0.2)
        #expect(stage.b.view.safeAreaInsets.top == 47 && stage.b.isBeingDismissed)
    }

    @Test func `a child's request goes to its root, or to the context that it defines`() {
        let stage = ModalStage(.overCurrentContext)
        stage.a.addChild(stage.c)
        stage.c.view.frame = CGRect(x: 10, y: 100, width: 200, height: 300)
        stage.a.view.addSubview(stage.c.view)
        stage.c.didMove(toParent: stage.a)
        stage.c.present(stage.b, animated: false)
        #expect(stage.b.presentingViewController === stage.a && stage.c.presentedViewController === stage.b)
        stage.c.dismiss(animated: false)
        stage.c.definesPresentationContext = true
        stage.c.present(stage.b, animated: false)
        stage.phone.settle()
        #expect(stage.b.presentingViewController === stage.c && stage.b.view.frameInWindow == stage.c.view.frame)
    }

    @Test func `a second presentation, and one from outside the window, are refused with a warning`() {
        let stage = ModalStage(.pageSheet)
        stage.showB()
        let warnings = RuntimeLog.capture {
            stage.a.present(stage.c, animated: false)
            stage.c.present(UIViewController(), animated: false)
        }
        #expect(warnings.count == 2 && stage.c.presentingViewController == nil)
        #expect(warnings[0].contains("already presenting") && warnings[1].contains("not in the window hierarchy"))
    }

    @Test func `requests during a transition wait for it, and each completes once`() {
        let stage = ModalStage(.fullScreen)
        var done: [String] = []
        stage.a.present(stage.b, animated: true) { done.append("B") }
        stage.a.dismiss(animated: true) { done.append("gone") }
        stage.phone.advance(by: 0.7)
        stage.a.present(stage.c, animated: true) { done.append("C") }
        stage.phone.settle()
        #expect(
            done == ["B", "gone", "C"] && stage.a.presentedViewController === stage.c && stage.log.unpairedCalls.isEmpty
        )
    }

    @Test func `dismissing from the bottom takes the whole stack, and a covered controller hears nothing`() {
        let stage = ModalStage(.fullScreen)
        stage.showB()
        stage.b.present(stage.c, animated: false)
        stage.phone.settle()
        stage.log.take()
        stage.a.dismiss(animated: true)
        stage.phone.settle()
        #expect(stage.log.take() == ["C willDisappear", "A willAppear", "A didAppear", "C didDisappear"])
        #expect(stage.b.presentedViewController == nil && stage.phone.window.subviews == [stage.a.view])
    }

    @Test func `a presenter that was away during a rotation comes back at the new size`() {
        let stage = ModalStage(.fullScreen)
        stage.showB()
        stage.phone.rotate(to: .landscape)
        #expect(stage.log.take([.willTransition]).contains("B willTransition") && stage.b.view.frame.width == 844)
        stage.b.dismiss(animated: true)
        stage.phone.settle()
        #expect(
            stage.a.view.frame == stage.phone.window.bounds && stage.a.traitCollection.verticalSizeClass == .compact)
    }

    @Test(arguments: [
        (UIModalPresentationStyle.fullScreen, false, true), (.overFullScreen, false, false),
        (.overFullScreen, true, true),
    ])
    func `the status bar goes to a full screen, or to a controller that captures it`(
        style: UIModalPresentationStyle, captures: Bool, isTaken: Bool
    ) {
        final class Hiding: UIViewController { override var prefersStatusBarHidden: Bool { true } }
        let (stage, hiding) = (ModalStage(style), Hiding())
        (hiding.modalPresentationStyle, hiding.modalPresentationCapturesStatusBarAppearance) = (style, captures)
        stage.a.present(hiding, animated: false)
        stage.phone.advance(by: 0)
        #expect(stage.phone.statusBar.isHidden == isTaken)
        hiding.dismiss(animated: false)
        stage.phone.advance(by: 0)
        #expect(!stage.phone.statusBar.isHidden)
    }

    @Test(arguments: [UIModalPresentationStyle.fullScreen, .pageSheet, .currentContext, .custom])
    func `nothing of a presentation outlives its dismissal`(style: UIModalPresentationStyle) {
        let (stage, leaks, delegate) = (ModalStage(style), LeakTracker(), PanelTransition())
        do {
            let controller = leaks.track(UIViewController())
            controller.modalPresentationStyle = style
            if style == .custom { controller.transitioningDelegate = delegate }
            stage.a.present(controller, animated: true)
            for case let part? in [
                controller.view, controller.presentationController, controller.presentationController?.containerView,
            ] as [AnyObject?] {
                _ = leaks.track(part)
            }
        }
        stage.phone.settle()
        stage.a.dismiss(animated: true)
        stage.phone.settle()
        #expect(leaks.survivors.isEmpty)
    }

    @Test func `a transition between children swaps their views and tells both`() {
        let stage = ModalStage(.automatic)
        [stage.b, stage.c].forEach(stage.a.addChild)
        stage.a.view.addSubview(stage.b.view)
        stage.phone.settle()
        stage.log.take()
        stage.a.transition(
            from: stage.b, to: stage.c, duration: 0.3, options: .transitionCrossDissolve, animations: nil)
        stage.phone.settle()
        #expect(stage.log.take() == ["B willDisappear", "C willAppear", "B didDisappear", "C didAppear"])
        #expect(stage.a.view.subviews == [stage.c.view])
    }

    @Test(arguments: 1...12)
    func `any order of presenting, dismissing, swiping and turning keeps the calls paired`(seed: UInt64) {
        let (stage, leaks) = (ModalStage(.automatic), LeakTracker())
        var dice = Dice(state: seed)
        func pick(_ count: Int) -> Int { dice.roll(count) }
        let styles: [UIModalPresentationStyle] = [
            .fullScreen, .pageSheet, .overFullScreen, .currentContext, .overCurrentContext, .custom,
        ]
        func act(_ step: Int) {
            let chain = Array(sequence(first: stage.a as UIViewController, next: \.presentedViewController))
            switch pick(7) {
            case 0...2:
                let next = leaks.track(RecordingViewController("\(step)", log: stage.log))
                next.modalPresentationStyle = styles[pick(styles.count)]
                chain[chain.count - 1].present(next, animated: pick(3) > 0)
            case 3: chain[pick(chain.count)].dismiss(animated: pick(3) > 0)
            case 4: stage.phone.rotate(to: pick(3) == 0 ? .landscape : .portrait, settling: false)
            case 5:
                stage.phone.drag(
                    from: CGPoint(x: 200, y: 150), by: CGVector(dx: 0, dy: pick(2) == 0 ? 100 : 600), settling: false)
            default: break
            }
            stage.phone.advance(by: Double(pick(4)) * 0.2)
        }
        let warnings = RuntimeLog.capture {
            (0..<40).forEach(act)
            stage.phone.settle()
        }
        #expect(warnings.allSatisfy { $0.hasPrefix("Attempt to present") })
        stage.a.dismiss(animated: true)
        stage.phone.settle()
        #expect(
            stage.log.unpairedCalls.isEmpty && leaks.survivors.isEmpty, "\(stage.log.unpairedCalls) \(leaks.survivors)")
        #expect(stage.phone.window.subviews == [stage.a.view] && stage.a.view.frame == stage.phone.window.bounds)
        #expect(CATransform3DIsIdentity(stage.a.view.layer.stageTransform))
    }
}
