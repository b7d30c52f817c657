import Testing
import UIKit

@MainActor
struct ConflictTests {
    @Test func `a conflict names its members alone, breaks one, and mends when the other goes`() {
        let root = looseView(300, 300)
        let box = Box(in: root)
        box.accessibilityIdentifier = "card"
        let (tall, short) = (
            box.heightAnchor.constraint(equalToConstant: 200), box.heightAnchor.constraint(equalToConstant: 84)
        )
        activate(box.widthAnchor.constraint(equalToConstant: 33), tall, short)
        let warnings = RuntimeLog.capture { root.layoutIfNeeded() }
        #expect(warnings.count == 1)
        #expect(warnings[0].contains("Box 'card'.height == 200") && warnings[0].contains("height == 84"))
        #expect(!warnings[0].contains("33"))
        #expect([200, 84].contains(box.frame.height))

        let (kept, broken) = box.frame.height == 200 ? (tall, short) : (short, tall)
        kept.isActive = false
        #expect(RuntimeLog.capture { root.layoutIfNeeded() }.isEmpty)
        #expect(box.frame.height == broken.constant)
    }

    @Test func `UIKit's own constraints are not the ones broken`() {
        let root = looseView(300, 300)
        let cell = UIView()
        root.addSubview(cell)
        let box = Box(in: cell)
        cell.addConstraints(
            NSLayoutConstraint.constraints(withVisualFormat: "V:|-8-[box]-8-|", metrics: nil, views: ["box": box]))
        let warnings = RuntimeLog.capture { root.layoutIfNeeded() }
        #expect(warnings.first?.contains("NSAutoresizingMaskLayoutConstraint") == true)
        #expect(warnings.first?.split(separator: "\n").last?.contains("Autoresizing") == false)
        #expect(cell.frame == .zero)
    }

    @Test func `constants that change together are no conflict, though each alone would be`() {
        let root = looseView(300, 300)
        let box = Box(in: root)
        let (least, most) = (
            box.widthAnchor.constraint(greaterThanOrEqualToConstant: 10),
            box.widthAnchor.constraint(lessThanOrEqualToConstant: 10)
        )
        activate(least, most)
        root.layoutIfNeeded()
        (least.constant, most.constant) = (50, 50)
        #expect(RuntimeLog.capture { root.layoutIfNeeded() }.isEmpty)
        #expect(box.frame.width == 50)
    }

    @Test func `margins wider than their view are no conflict`() {
        let root = looseView(0, 0)
        activate(Box(5, 5, in: root).leftAnchor.constraint(equalTo: root.layoutMarginsGuide.leftAnchor))
        #expect(RuntimeLog.capture { root.layoutIfNeeded() }.isEmpty)
    }
}
