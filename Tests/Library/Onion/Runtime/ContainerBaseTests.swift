import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
struct ContainerBaseTests {
    let log = LifecycleLog()

    @Test func `A to B to C within one animation leaves only C, in any parent`() {
        for parent in [UIViewController(), ContainerViewController()] {
            let phone = TestDevice("iphone-14")
            let log = LifecycleLog()
            let (a, b, c) = (Child("A", log: log), Child("B", log: log), Child("C", log: log))
            phone.show(parent).embed(a)
            phone.settle()
            log.take()
            var completed: [String] = []
            parent.replace(a, with: b, transition: .crossDissolve) { completed.append("B") }
            phone.advance(by: 0.1)
            parent.replace(b, with: c, transition: .slide(from: .bottom)) { completed.append("C") }
            phone.settle()
            #expect(parent.children == [c] && completed == ["B", "C"] && log.unpairedCalls.isEmpty)
            #expect(log.take().prefix(4) == ["A willDisappear", "B willAppear", "A didDisappear", "B didAppear"])
        }
    }

    @Test func `a child's later insets of its own are added to the container's, and outlast them`() {
        let phone = TestDevice("iphone-14")
        let child = Child("A")
        phone.show(child.wrapInBar(Child("bar", height: 44), at: .top))
        child.additionalSafeAreaInsets.top = 10
        child.additionalSafeAreaInsets.bottom = 6
        #expect(child.view.safeAreaInsets == UIEdgeInsets(top: 101, left: 0, bottom: 40, right: 0))
        child.unembed()
        #expect(child.additionalSafeAreaInsets == UIEdgeInsets(top: 10, left: 0, bottom: 6, right: 0))
    }

    @Test func `a child that was added and removed by hand still gets its appearance calls`() {
        let phone = TestDevice("iphone-14")
        let (container, child) = (phone.show(ContainerViewController()), Child("A", log: log))
        container.addChild(child)
        container.view.addSubview(child.view)
        child.didMove(toParent: container)
        phone.settle()
        child.willMove(toParent: nil)
        child.view.removeFromSuperview()
        child.removeFromParent()
        phone.settle()
        #expect(log.take() == ["A willAppear", "A didAppear", "A willDisappear", "A didDisappear"])
    }

    @Test func `a child may swap itself out from its own viewDidAppear`() {
        let phone = TestDevice("iphone-14")
        let (a, b) = (Child("A", log: log), Child("B", log: log))
        let wrapper = WrapperViewController(content: a)
        a.onDidAppear = { [unowned wrapper] in wrapper.embedController(b) }
        phone.show(wrapper)
        #expect(wrapper.children == [b] && log.unpairedCalls.isEmpty && log.take().last == "B didAppear")
    }

    @Test func `the content guide can stay above the keyboard, and show itself without taking touches`() throws {
        let phone = TestDevice("iphone-14")
        let screen = phone.show(UIViewController())
        let guide = screen.contentLayoutGuide
        guide.debugTint = .red
        phone.showKeyboard(height: 300)
        #expect(guide.layoutFrame.figures == [0, 47, 390, 763] && guide === screen.contentLayoutGuide)
        guide.staysAboveKeyboard = true
        phone.settle()
        #expect(screen.view.subviews.map(\.frame.figures) == [[0, 47, 390, 497]])
        #expect(phone.window.hitTest(CGPoint(x: 100, y: 100), with: nil) === screen.view)
        guide.debugTint = nil
        #expect(screen.view.subviews.isEmpty)
    }

    @Test(arguments: [true, false])
    func `a cross-dissolve fades the old view only if the new one does not cover it`(isOpaque: Bool) {
        let phone = TestDevice("iphone-14")
        let (a, b) = (Child("A"), Child("B"))
        a.view.backgroundColor = .white
        b.view.backgroundColor = isOpaque ? .white : nil
        phone.show(WrapperViewController(content: a)).embedController(
            WrapperViewController(content: b), transition: .crossDissolve)
        phone.advance(by: 0.125)
        #expect(((a.view.layer.presentation() ?? a.view.layer).opacity == 1) == isOpaque)
    }

    @Test func `a scroll view that is named on the container wins over the child's`() {
        let (list, other) = (List(), UIScrollView())
        let wrapper = TestDevice("iphone-14").show(WrapperViewController(content: list))
        wrapper.setContentScrollView(other, for: .top)
        #expect(wrapper.contentScrollView(for: .top) === other && wrapper.contentScrollView(for: .bottom) === list.view)
    }
}
