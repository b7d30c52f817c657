import Testing
import UIKit

@MainActor
struct InsetsTests {
    func view(at frame: CGRect, in parent: UIView) -> UIView {
        let view = UIView(frame: frame)
        parent.addSubview(view)
        return view
    }

    /// A view of 320×480 with insets (44, 10, 34, 12).
    var parent: UIView {
        launchScreen {
            $0.size = CGSize(width: 320, height: 480)
            $0.safeArea = UIEdgeInsets(top: 44, left: 10, bottom: 34, right: 12)
        }.view
    }

    @Test func `a subview gets the depth to which it reaches into the unsafe band`() {
        let root = launchScreen(on: "iphone-16").view!
        #expect(
            view(at: CGRect(x: 0, y: 20, width: 393, height: 832), in: root).safeAreaInsets.figures == [39, 0, 34, 0])
    }

    @Test func `an inset is never more than the superview's`() {
        #expect(
            view(at: CGRect(x: 0, y: 460, width: 320, height: 100), in: parent).safeAreaInsets.figures == [
                0, 10, 34, 12,
            ])
    }

    @Test func `the safe area is zero outside a window`() {
        let child = view(at: CGRect(x: 0, y: 0, width: 320, height: 480), in: parent)
        child.removeFromSuperview()
        #expect(child.safeAreaInsets == .zero)
    }

    @Test func `a view's own safe area feeds back into its size`() {
        let root = launchScreen(on: "iphone-8") { $0.safeArea = UIEdgeInsets(top: 20, left: 0, bottom: 34, right: 0) }
            .view!
        let bar = Box(in: root)
        let content = Box(-1, 44, in: bar)
        pinEdges(of: content, to: bar.safeAreaLayoutGuide)
        activate(
            bar.bottomAnchor.constraint(equalTo: root.bottomAnchor),
            bar.leftAnchor.constraint(equalTo: root.leftAnchor), bar.widthAnchor.constraint(equalTo: root.widthAnchor))
        Simulator.settle()
        #expect(bar.frame.figures == [0, 589, 375, 78])
    }

    @Test func `children inherit the sum with additional insets`() {
        let controller = launchScreen()
        let child = view(at: controller.view.bounds, in: controller.view)
        controller.additionalSafeAreaInsets.top = 30
        #expect(child.safeAreaInsets.figures == [74, 0, 34, 0])
        #expect(controller.topLayoutGuide.length == 74 && controller.bottomLayoutGuide.length == 34)
    }

    @Test func `the older guides bound the same area`() {
        let controller = launchScreen()
        let box = Box(in: controller.view)
        activate(
            box.topAnchor.constraint(equalTo: controller.topLayoutGuide.bottomAnchor),
            box.bottomAnchor.constraint(equalTo: controller.bottomLayoutGuide.topAnchor))
        Simulator.settle()
        #expect(box.frame.figures == [0, 44, 0, 734])
    }

    @Test func `margins add the safe area unless told not to`() {
        let child = view(at: CGRect(x: 0, y: 0, width: 320, height: 480), in: parent)
        #expect(child.layoutMargins.figures == [52, 18, 42, 20])
        child.insetsLayoutMarginsFromSafeArea = false
        #expect(child.layoutMargins.figures == [8, 8, 8, 8])
    }

    @Test func `preserved margins are the overlap with the superview's`() {
        let root = looseView(320, 480)
        let child = view(at: CGRect(x: 10, y: 10, width: 100, height: 100), in: root)
        child.preservesSuperviewLayoutMargins = true
        root.layoutMargins = UIEdgeInsets(top: 20, left: 20, bottom: 20, right: 20)
        #expect(child.layoutMargins.figures == [10, 10, 8, 8])
    }

    @Test(arguments: [("iphone-8", 16.0), ("iphone-8-plus", 20)])
    func `a root view has the system's minimum margins until it opts out`(device: String, side: Double) {
        let controller = launchScreen(on: device)
        controller.view.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 0, leading: 30, bottom: 0, trailing: 2)
        #expect(controller.view.layoutMargins.figures == [20, 30, 0, side])
        controller.viewRespectsSystemMinimumLayoutMargins = false
        #expect(controller.view.layoutMargins.right == 2)
    }

    @Test func `the readable guide is centred and limited on an iPad, and is the margins on a phone`() {
        #expect(launchScreen(on: "ipad-9-7").view.readableContentGuide.layoutFrame.figures == [48, 20, 672, 1004])
        #expect(launchScreen(on: "iphone-8").view.readableContentGuide.layoutFrame.figures == [16, 20, 343, 647])
    }

    @Test func `insets and offsets are coded as lists of numbers`() throws {
        func expect<Value: Codable & Equatable>(_ value: Value, is numbers: [Double]) throws {
            #expect(try JSONDecoder().decode([Double].self, from: JSONEncoder().encode(value)) == numbers)
            #expect(try JSONDecoder().decode(Value.self, from: JSONEncoder().encode(numbers)) == value)
        }
        try expect(UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4), is: [1, 2, 3, 4])
        try expect(NSDirectionalEdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4), is: [1, 2, 3, 4])
        try expect(UIOffset(horizontal: 5, vertical: 6), is: [5, 6])
        #expect(throws: DecodingError.self) { try JSONDecoder().decode(UIOffset.self, from: Data("[5]".utf8)) }
    }

    @Test func `a panel that takes its height from content in its safe area settles, however deep that lies`() {
        let root = launchScreen().view!
        let (panel, middle, inner) = (UIView(), UIView(), UIView())
        for (view, parent) in [(panel, root), (middle, panel), (inner, middle)] {
            view.translatesAutoresizingMaskIntoConstraints = false
            parent.addSubview(view)
        }
        pinEdges(of: middle, to: panel)
        pinEdges(of: inner, to: middle)
        activate(
            panel.leftAnchor.constraint(equalTo: root.leftAnchor),
            panel.rightAnchor.constraint(equalTo: root.rightAnchor),
            panel.bottomAnchor.constraint(equalTo: root.bottomAnchor),
            inner.safeAreaLayoutGuide.heightAnchor.constraint(equalToConstant: 100))
        #expect(RuntimeLog.capture { root.layoutIfNeeded() } == [] && panel.frame.figures == [0, 678, 375, 134])
    }
}
