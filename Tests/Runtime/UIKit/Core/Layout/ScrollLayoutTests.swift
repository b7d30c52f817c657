import Testing
import UIKit

@MainActor
struct ScrollLayoutTests {
    func scrollView() -> UIScrollView {
        let root = launchScreen().view!
        let scrollView = UIScrollView(frame: root.bounds)
        root.addSubview(scrollView)
        return scrollView
    }

    @Test(arguments: [true, false])
    func `edges from inside give the content size, through the guide or not`(usesGuide: Bool) {
        let scroll = scrollView()
        let content = Box(-1, 2000, in: scroll)
        pinEdges(of: content, to: usesGuide ? scroll.contentLayoutGuide : scroll)
        activate(
            content.widthAnchor.constraint(
                equalTo: usesGuide ? scroll.frameLayoutGuide.widthAnchor : scroll.widthAnchor))
        Simulator.settle()
        #expect(scroll.contentSize == CGSize(width: 375, height: 2000))
        #expect(scroll.adjustedContentInset.figures == [44, 0, 34, 0])
        #expect(scroll.contentInset == .zero && scroll.contentOffset.y == -44)
        #expect(content.safeAreaInsets == .zero)
    }

    @Test func `a view tied to the frame guide floats`() {
        let scroll = scrollView()
        scroll.contentSize = CGSize(width: 375, height: 2000)
        let badge = Box(10, 10, in: scroll)
        activate(badge.topAnchor.constraint(equalTo: scroll.frameLayoutGuide.topAnchor, constant: 60))
        Simulator.settle()
        scroll.contentOffset.y = 500
        Simulator.settle()
        #expect(badge.frame.minY == 560)
        #expect(scroll.contentSize.height == 2000)
    }

    @Test(arguments: [
        (UIScrollView.ContentInsetAdjustmentBehavior.always, 100.0, 54.0), (.never, 2000, 10),
        (.scrollableAxes, 100, 10), (.scrollableAxes, 2000, 54),
    ])
    func `the behaviour decides which edges are admitted`(
        behavior: UIScrollView.ContentInsetAdjustmentBehavior, height: Double, top: Double
    ) {
        let scroll = scrollView()
        (scroll.contentInsetAdjustmentBehavior, scroll.contentInset.top, scroll.contentSize.height) = (
            behavior, 10, height
        )
        #expect(scroll.adjustedContentInset.figures[0] == top)
    }
}
