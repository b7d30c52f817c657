import Testing
import UIKit

@MainActor
struct FittingTests {
    @Test func `fitting gives the nearest size that constraints allow, and changes no frame`() {
        let card = looseView(500, 500)
        let box = Box(100, 30, in: card)
        pinEdges(of: box, to: card.layoutMarginsGuide)
        #expect(card.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) == CGSize(width: 116, height: 46))
        #expect(card.systemLayoutSizeFitting(UIView.layoutFittingExpandedSize) == CGSize(width: 116, height: 46))
        #expect(box.frame == .zero && card.frame.width == 500)
    }

    @Test func `a required width wraps the text that is measured`() {
        let card = looseView(0, 0)
        pinEdges(of: Words(10, in: card), to: card)
        let size = card.systemLayoutSizeFitting(
            CGSize(width: 170, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
        #expect(size == CGSize(width: 170, height: 80))
    }

    @Test func `text wraps at its solved width within one layout, and unwraps when there is room`() {
        let root = looseView(170, 500)
        let text = Words(10, in: root)
        root.addConstraints(
            NSLayoutConstraint.constraints(withVisualFormat: "|[text]|", metrics: nil, views: ["text": text]))
        root.layoutIfNeeded()
        #expect(text.frame.figures == [0, 0, 170, 80])
        root.frame.size.width = 600
        root.layoutIfNeeded()
        #expect(text.frame.figures == [0, 0, 600, 20])
        text.count = 13
        root.layoutIfNeeded()
        #expect(text.frame.height == 40)
    }

    @Test func `text that may be narrower than its room is as wide as its longest line, and follows the room`() {
        let root = looseView(170, 500)
        let wrapper = Box(in: root)
        let text = Words(10, in: wrapper)
        pinEdges(of: text, to: wrapper)
        activate(
            wrapper.leftAnchor.constraint(equalTo: root.leftAnchor),
            wrapper.rightAnchor.constraint(lessThanOrEqualTo: root.rightAnchor))
        for (room, size) in [(170.0, [150.0, 80]), (270, [250, 40]), (120, [100, 100]), (900, [500, 20])] {
            root.frame.size.width = room
            root.layoutIfNeeded()
            #expect(text.frame.figures == [0, 0] + size)
        }
    }

    @Test func `a fitting priority beyond required is required, and one of zero does not pull`() {
        let card = looseView(0, 0)
        pinEdges(of: Box(100, 30, in: card), to: card)
        let size = card.systemLayoutSizeFitting(
            CGSize(width: 170, height: 500), withHorizontalFittingPriority: UILayoutPriority(1001),
            verticalFittingPriority: UILayoutPriority(0))
        #expect(size == CGSize(width: 170, height: 30))
    }
}
