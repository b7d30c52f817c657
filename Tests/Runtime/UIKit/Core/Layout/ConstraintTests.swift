import Testing
import UIKit

@MainActor
struct ConstraintTests {
    @Test func `an anchor is the same each time, and equals its constraint's`() {
        let (view, guide) = (UIView(), UILayoutGuide())
        let constraint = view.topAnchor.constraint(equalTo: guide.topAnchor)
        #expect(view.topAnchor === view.topAnchor && guide.widthAnchor === guide.widthAnchor)
        #expect(constraint.firstAnchor == view.topAnchor && constraint.secondAnchor == guide.topAnchor)
        #expect(view.topAnchor != view.bottomAnchor && view.topAnchor != guide.topAnchor)
    }

    @Test func `edges round to pixels, so equal widths can differ`() {
        let root = looseView(335, 100)
        let (a, b) = (Box(-1, 10, in: root), Box(-1, 10, in: root))
        activate(
            a.leftAnchor.constraint(equalTo: root.leftAnchor),
            b.leftAnchor.constraint(equalTo: a.rightAnchor, constant: 8),
            b.rightAnchor.constraint(equalTo: root.rightAnchor), a.widthAnchor.constraint(equalTo: b.widthAnchor))
        root.layoutIfNeeded()
        #expect(a.frame.figures == [0, 0, 163.667, 10])
        #expect(b.frame.figures == [171.667, 0, 163.333, 10])
    }

    @Test func `rounding is in the root's coordinates, not each superview's`() {
        let root = looseView(100, 100, on: "iphone-8")
        let outer = Box(50, 10, in: root)
        let inner = Box(10, 10, in: outer)
        activate(
            outer.leftAnchor.constraint(equalTo: root.leftAnchor, constant: 0.2),
            inner.leftAnchor.constraint(equalTo: outer.leftAnchor, constant: 0.2))
        root.layoutIfNeeded()
        #expect(outer.frame.minX == 0)
        #expect(inner.frame.minX == 0.5)
    }

    @Test func `no number of lower priorities outweighs a higher one`() {
        let root = looseView(300, 300)
        let box = Box(in: root)
        activate(box.widthAnchor.constraint(equalToConstant: 100).at(750))
        for _ in 0..<20 { activate(box.widthAnchor.constraint(equalToConstant: 10).at(749)) }
        root.layoutIfNeeded()
        #expect(box.frame.width == 100)
    }

    @Test func `the view that hugs less is the one that stretches`() {
        let root = looseView(300, 100)
        let (a, b) = (Box(50, 10, in: root), Box(60, 10, in: root))
        root.addConstraints(
            NSLayoutConstraint.constraints(withVisualFormat: "|[a][b]|", metrics: nil, views: ["a": a, "b": b]))
        a.setContentHuggingPriority(.defaultLow + 1, for: .horizontal)
        root.layoutIfNeeded()
        #expect([a.frame.width, b.frame.width] == [50, 250])
        b.setContentHuggingPriority(.defaultHigh, for: .horizontal)
        root.layoutIfNeeded()
        #expect([a.frame.width, b.frame.width] == [240, 60])
    }

    @Test func `a constraint between cousins crosses their superviews`() {
        let root = looseView(300, 300)
        let left = UIView(frame: CGRect(x: 10, y: 20, width: 100, height: 100))
        let right = UIView(frame: CGRect(x: 150, y: 5, width: 100, height: 100))
        [left, right].forEach(root.addSubview)
        let (a, b) = (Box(10, 10, in: left), Box(10, 10, in: right))
        activate(
            a.topAnchor.constraint(equalTo: left.topAnchor, constant: 7),
            b.topAnchor.constraint(equalTo: a.bottomAnchor))
        root.layoutIfNeeded()
        #expect(b.frame.minY == 32)
        left.frame.origin.y = 50
        root.layoutIfNeeded()
        #expect(b.frame.minY == 62)
    }

    @Test func `a multiplied position is measured from the view that holds the constraint`() {
        let root = looseView(400, 400)
        let panel = UIView(frame: CGRect(x: 0, y: 100, width: 400, height: 200))
        root.addSubview(panel)
        let box = Box(10, 10, in: panel)
        activate(
            NSLayoutConstraint(
                item: box, attribute: .centerY, relatedBy: .equal, toItem: panel, attribute: .centerY, multiplier: 0.5,
                constant: 0))
        root.layoutIfNeeded()
        #expect(box.center.y == 50)
    }

    @Test func `constraints act on the alignment rectangle and ignore the transform`() {
        let root = looseView(200, 100)
        let box = Box(49, 31, in: root)
        box.insets = UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 2)
        activate(box.rightAnchor.constraint(equalTo: root.rightAnchor))
        root.layoutIfNeeded()
        #expect(box.frame.figures == [151, 0, 51, 31])
        box.transform = CGAffineTransform(scaleX: 2, y: 2)
        root.setNeedsLayout()
        root.layoutIfNeeded()
        #expect(box.bounds.size == CGSize(width: 51, height: 31))
        #expect(box.center == CGPoint(x: 176.5, y: 15.5))
    }

    @Test func `baselines line up, and a view with no text has them at its edges`() {
        let root = looseView(200, 200)
        let (text, small, plain) = (Box(10, 40, in: root), Box(10, 20, in: root), Box(10, 10, in: root))
        (text.baselines, small.baselines) = ((30, 10), (15, 5))
        activate(
            text.topAnchor.constraint(equalTo: root.topAnchor, constant: 100),
            small.firstBaselineAnchor.constraint(equalTo: text.firstBaselineAnchor),
            plain.lastBaselineAnchor.constraint(equalTo: text.lastBaselineAnchor))
        root.layoutIfNeeded()
        #expect([small.frame.minY, plain.frame.maxY] == [115, 130])
        small.baselines = (10, 10)
        small.invalidateIntrinsicContentSize()
        root.layoutIfNeeded()
        #expect(small.frame.minY == 120)
    }

    @Test func `right to left, leading is the right edge and inequalities turn round, but left stays`() {
        let root = launchScreen { $0.layoutDirection = .rightToLeft }.view!
        let (a, b, c) = (Box(50, 10, in: root), Box(50, 10, in: root), Box(50, 10, in: root))
        activate(
            a.leadingAnchor.constraint(equalTo: root.leadingAnchor, constant: 10),
            b.leadingAnchor.constraint(greaterThanOrEqualTo: a.trailingAnchor, constant: 5),
            b.leadingAnchor.constraint(equalTo: root.leadingAnchor).at(100),
            c.leftAnchor.constraint(equalTo: root.leftAnchor, constant: 10))
        root.layoutIfNeeded()
        #expect([a.frame.minX, b.frame.minX, c.frame.minX] == [315, 260, 10])
        root.semanticContentAttribute = .forceLeftToRight
        root.layoutIfNeeded()
        #expect([a.frame.minX, b.frame.minX] == [10, 65])
        #expect(a.effectiveUserInterfaceLayoutDirection == .rightToLeft)
    }

    @Test func `guides share out space, and report their frames`() {
        let root = looseView(300, 100)
        let box = Box(100, 10, in: root)
        let (before, after) = (UILayoutGuide(), UILayoutGuide())
        [before, after].forEach(root.addLayoutGuide)
        root.addConstraints(
            NSLayoutConstraint.constraints(
                withVisualFormat: "|[a][box][b(==a)]|", metrics: nil, views: ["a": before, "box": box, "b": after]))
        root.layoutIfNeeded()
        #expect(after.layoutFrame.figures == [200, 0, 100, 0])
    }

    @Test func `removing a view ends its ties to the rest, and keeps those within it`() {
        let root = looseView(300, 100)
        let box = Box(in: root)
        let tie = box.leftAnchor.constraint(equalTo: root.leftAnchor, constant: 30)
        let own = box.widthAnchor.constraint(equalToConstant: 40)
        activate(tie, own)
        root.layoutIfNeeded()
        box.removeFromSuperview()
        #expect(!tie.isActive && own.isActive && root.constraints.isEmpty)
        own.constant = 60
        root.addSubview(box)
        root.layoutIfNeeded()
        #expect(box.frame.figures == [0, 0, 60, 0])
    }

    @Test func `a flexible frame-based view carries its constrained subviews along`() {
        let root = looseView(200, 100)
        let panel = UIView(frame: CGRect(x: 10, y: 0, width: 180, height: 50))
        panel.autoresizingMask = .flexibleWidth
        root.addSubview(panel)
        let box = Box(in: panel)
        pinEdges(of: box, to: panel)
        root.layoutIfNeeded()
        root.frame.size.width = 300
        root.layoutIfNeeded()
        #expect(box.frame.figures == [0, 0, 280, 50])
    }

    @Test func `ambiguity is noticed, and goes when the missing constraint comes`() {
        let root = looseView(200, 100)
        let box = Box(10, 10, in: root)
        activate(box.topAnchor.constraint(equalTo: root.topAnchor))
        #expect(box.hasAmbiguousLayout)
        activate(box.leftAnchor.constraint(equalTo: root.leftAnchor))
        #expect(!box.hasAmbiguousLayout)
    }

    @Test func `views and their constraints are freed with the tree`() {
        weak var watched: UIView?
        weak var constraint: NSLayoutConstraint?
        do {
            let root = looseView(200, 100)
            let box = Box(in: root)
            pinEdges(of: box, to: root.layoutMarginsGuide)
            root.layoutIfNeeded()
            (watched, constraint) = (box, root.constraints[0])
        }
        #expect(watched == nil && constraint == nil)
    }

    @Test(arguments: [
        (NSLayoutConstraint.Attribute.leading, NSLayoutConstraint.Attribute.left), (.width, .top),
        (.top, .notAnAttribute),
    ])
    func `attributes that make no sense together are refused`(
        first: NSLayoutConstraint.Attribute, second: NSLayoutConstraint.Attribute
    ) {
        #expect(NSLayoutConstraint.fault(relating: first, to: second, multiplier: 1) != nil)
    }

    @Test func `a horizontal position may follow a vertical one`() {
        let (box, fixed, placed) = (
            UIView(frame: CGRect(x: 0, y: 0, width: 200, height: 200)),
            UIView(frame: CGRect(x: 5, y: 30, width: 10, height: 10)), UIView()
        )
        placed.translatesAutoresizingMaskIntoConstraints = false
        [fixed, placed].forEach(box.addSubview)
        NSLayoutConstraint(
            item: placed, attribute: .left, relatedBy: .equal, toItem: fixed, attribute: .top, multiplier: 1,
            constant: 50
        ).isActive = true
        box.layoutIfNeeded()
        #expect(placed.frame.minX == 80)
    }

    @Test func `items with no common ancestor raise`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let (a, b) = (UIView(), UIView())
                a.topAnchor.constraint(equalTo: b.topAnchor).isActive = true
            }
        }
        #expect(reason(result).contains("no common ancestor"))
    }
}
