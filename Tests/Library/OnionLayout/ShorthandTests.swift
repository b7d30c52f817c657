import OnionLayout
import Testing
import UIKit

@MainActor
struct ShorthandTests {
    let stage = Stage()

    @Test func `a size takes one number, and can be divided`() {
        constrain(stage.a, stage.b, stage.root) { a, b, root in
            a.size == 44
            b.size == root.size / 2
            for view in [a, b] { view.center == root.center }
        }
        #expect(stage.frame(of: stage.a) == [128, 78, 44, 44] && stage.frame(of: stage.b) == [75, 50, 150, 100])
    }

    @Test func `a constant can be an integer, and a literal fraction is still no integer division`() {
        let (gap, count) = (10, 3)
        constrain(stage.a, stage.b, stage.root) { a, b, root in
            a.top == root.top + gap
            a.left == root.right - gap * 20
            a.width == root.width / count
            a.height == gap
            b.center == root.center
            b.width == root.width * (1 / 2)
            b.height == 3 / 2 * 20
        }
        #expect(stage.frame(of: stage.a) == [100, 10, 100, 10] && stage.frame(of: stage.b) == [75, 85, 150, 30])
    }

    @Test func `the superview can be unwrapped, or not`() {
        constrain(stage.a, UIView()) { a, loose in
            let parent = a.superview
            a.horizontalEdges == a.superview!.horizontalEdges.inset(by: 10)
            a.verticalEdges == parent.verticalEdges
            if let missing = loose.superview?.edges { loose.edges == missing }
        }
        #expect(stage.frame(of: stage.a) == [10, 0, 280, 200])
    }

    @Test func `hugging and compression resistance are set on the view`() {
        constrain(stage.a) { a in
            a.horizontalHugging = .required
            a.verticalCompressionResistance = .defaultLow
        }
        #expect(stage.a.contentHuggingPriority(for: .horizontal) == .required)
        #expect(stage.a.contentCompressionResistancePriority(for: .vertical) == .defaultLow)
        #expect(stage.a.contentHuggingPriority(for: .vertical) == .defaultLow)
    }

    @Test func `an update changes constants in place, adds what is new, and leaves the rest`() {
        let group = constrain(stage.a, stage.root) { a, root in
            a.left == root.left + 10
            a.size == 44
        }
        let before = group.constraints
        constrain(stage.a, stage.root, update: group) { a, root in
            #expect((a.width == 80 ~ 999) === before[1])
            a.top == root.top + 5
        }
        #expect(stage.frame(of: stage.a) == [10, 5, 80, 44] && before[1].priority.rawValue == 999)
        #expect(Array(group.constraints.prefix(3)) == before && group.constraints.count == 4 && group.isActive)
    }
}
