import Testing
import UIKit

@MainActor
struct StackViewTests {
    /// Three views of 20×10, 40×30 and 60×20 (swapped in a column), in a stack 320 long and 50 across.
    func frames(_ axis: NSLayoutConstraint.Axis = .horizontal, _ configure: (UIStackView, [Box]) -> Void) -> [[Double]]
    {
        launchScreen(on: "iphone-8")
        let isRow = axis == .horizontal
        let boxes = [(20.0, 10.0), (40, 30), (60, 20)].map { isRow ? Box($0, $1) : Box($1, $0) }
        boxes[2].setContentHuggingPriority(.defaultLow - 1, for: axis)
        let stack = UIStackView(arrangedSubviews: boxes)
        (stack.axis, stack.spacing) = (axis, 10)
        stack.frame.size = isRow ? CGSize(width: 320, height: 50) : CGSize(width: 50, height: 320)
        configure(stack, boxes)
        #expect(RuntimeLog.capture { stack.layoutIfNeeded() }.isEmpty)
        return boxes.map(\.frame.figures).map { isRow ? $0 : [$0[1], $0[0], $0[3], $0[2]] }
    }

    @Test(
        arguments: [NSLayoutConstraint.Axis.horizontal, .vertical],
        [
            (UIStackView.Distribution.fill, [0.0, 20, 30, 40, 80, 240]), (.fillEqually, [0, 100, 110, 100, 220, 100]),
            (.equalSpacing, [0, 20, 120, 40, 260, 60]), (.equalCentering, [0, 20, 130, 40, 260, 60]),
        ])
    func `each distribution places the views along either axis`(
        axis: NSLayoutConstraint.Axis, expected: (UIStackView.Distribution, [Double])
    ) {
        #expect(frames(axis) { stack, _ in stack.distribution = expected.0 }.flatMap { [$0[0], $0[2]] } == expected.1)
    }

    @Test func `proportions count the spacing, and the last view takes up the rest`() {
        let widths = frames { stack, _ in (stack.distribution, stack.frame.size.width) = (.fillProportionally, 280) }
            .map { $0[2] }
        #expect(widths == [40, 80, 140])
    }

    @Test(
        arguments: [NSLayoutConstraint.Axis.horizontal, .vertical],
        [
            (UIStackView.Alignment.fill, [0.0, 50, 0, 50, 0, 50]), (.leading, [0, 10, 0, 30, 0, 20]),
            (.center, [20, 10, 10, 30, 15, 20]), (.trailing, [40, 10, 20, 30, 30, 20]),
        ])
    func `each alignment places the views across either axis`(
        axis: NSLayoutConstraint.Axis, expected: (UIStackView.Alignment, [Double])
    ) {
        #expect(frames(axis) { stack, _ in stack.alignment = expected.0 }.flatMap { [$0[1], $0[3]] } == expected.1)
    }

    @Test(arguments: [(UIStackView.Alignment.firstBaseline, [16.0, 0, 9]), (.lastBaseline, [36, 20, 29])])
    func `baselines line up in a row`(alignment: UIStackView.Alignment, tops: [Double]) {
        let result = frames { stack, boxes in
            stack.alignment = alignment
            (boxes[0].baselines, boxes[1].baselines, boxes[2].baselines) = ((8, 2), (24, 6), (15, 5))
        }
        #expect(result.map { $0[1] } == tops)
    }

    @Test func `a hidden view has no length and takes its spacing with it`() {
        #expect(frames { $1[1].isHidden = true }.flatMap { [$0[0], $0[2]] } == [0, 20, 25, 0, 30, 290])
        #expect(frames { $1[0].isHidden = true }.flatMap { [$0[0], $0[2]] } == [0, 0, 0, 40, 50, 270])
    }

    @Test func `custom and system spacing, and margins, apply`() {
        let result = frames { stack, boxes in
            (stack.spacing, stack.isLayoutMarginsRelativeArrangement) = (UIStackView.spacingUseSystem, true)
            stack.layoutMargins = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
            stack.setCustomSpacing(30, after: boxes[0])
        }
        #expect(result == [[2, 1, 20, 46], [52, 1, 40, 46], [100, 1, 216, 46]])
    }

    @Test func `a row runs from the right in a right-to-left language`() {
        #expect(
            frames { stack, _ in stack.semanticContentAttribute = .forceRightToLeft }.map { $0[0] } == [300, 250, 0])
    }

    @Test(
        arguments: [UIStackView.Alignment.leading, .center, .trailing, .firstBaseline],
        [UIStackView.Distribution.fill, .equalSpacing])
    func `a free stack is as large as its content`(
        alignment: UIStackView.Alignment, distribution: UIStackView.Distribution
    ) {
        launchScreen()
        let stack = UIStackView(arrangedSubviews: [Box(20, 10), Box(40, 30)])
        (stack.alignment, stack.distribution, stack.spacing) = (alignment, distribution, 5)
        #expect(stack.systemLayoutSizeFitting(.zero) == CGSize(width: 65, height: 30))
    }

    @Test func `leaving the superview ends the arrangement, but not the other way round`() {
        let (a, b) = (UIView(), UIView())
        let stack = UIStackView(arrangedSubviews: [a, b])
        #expect(!a.translatesAutoresizingMaskIntoConstraints)
        stack.removeArrangedSubview(a)
        b.removeFromSuperview()
        #expect(stack.arrangedSubviews.isEmpty && stack.subviews == [a])
    }
}
