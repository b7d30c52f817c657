import TestSupport
import Testing
import UIKit

/// Holds layout that follows changes against layout of the same views from nothing.
@MainActor
struct IncrementalLayoutTests {
    @Test(arguments: 0..<25)
    func `any run of changes ends in the frames that a fresh engine gives`(seed: UInt64) {
        var dice = Dice(state: seed)
        let root = looseView(320, 5000)
        let column = UIStackView()
        (column.axis, column.translatesAutoresizingMaskIntoConstraints) = (.vertical, false)
        root.addSubview(column)
        root.addConstraints(
            NSLayoutConstraint.constraints(withVisualFormat: "|-[c]-|", metrics: nil, views: ["c": column]))
        activate(column.topAnchor.constraint(equalTo: root.topAnchor))
        var stacks = [column]
        var leaves: [UIView] = []

        let warnings = RuntimeLog.capture {
            for _ in 0..<30 {
                let stack = stacks[dice.roll(stacks.count)]
                let leaf = leaves.isEmpty ? nil : leaves[dice.roll(leaves.count)]
                switch dice.roll(8) {
                case 0, 1:
                    leaves.append(dice.roll(2) == 0 ? Words(1 + dice.roll(15)) : Box(40, CGFloat(dice.roll(90)) / 7))
                    stack.addArrangedSubview(leaves.last!)
                case 2:
                    stacks.append(UIStackView(arrangedSubviews: [Box(10, 10)]))
                    stacks.last!.axis = .vertical
                    stack.addArrangedSubview(stacks.last!)
                case 3: leaf.map(stack.addArrangedSubview)
                case 4: leaf?.isHidden.toggle()
                case 5: (leaf as? Words)?.count = 1 + dice.roll(15)
                case 6: root.frame.size.width = CGFloat(120 + dice.roll(400))
                default:
                    (stack.spacing, stack.alignment) = (
                        CGFloat(dice.roll(9)), [.fill, .leading, .center][dice.roll(3)]
                    )
                }
                if dice.roll(2) == 0 { root.layoutIfNeeded() }
            }
            root.layoutIfNeeded()
        }
        let followed = leaves.filter { !$0.isHidden }.map { $0.convert($0.bounds, to: root).figures }

        let outer = UIView(frame: root.frame)
        outer.addSubview(root)
        outer.layoutIfNeeded()
        #expect(leaves.filter { !$0.isHidden }.map { $0.convert($0.bounds, to: root).figures } == followed)
        #expect(warnings.isEmpty)
    }
}
