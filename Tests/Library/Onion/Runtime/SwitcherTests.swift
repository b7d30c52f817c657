import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
struct SwitcherTests {
    @Test(arguments: SwitcherViewController.Strategy.allCases)
    func `each strategy keeps of the old child what it says, and VoiceOver reaches only the new`(
        strategy: SwitcherViewController.Strategy
    ) throws {
        let phone = TestDevice("iphone-14")
        var made: [String] = []
        let makers: [() -> UIViewController] = ["A", "B", "C"].map { name in
            {
                made.append(name)
                let child = Child(name)
                child.view.isAccessibilityElement = true
                return child
            }
        }
        let switcher = phone.show(SwitcherViewController(lazyChildren: makers, strategy: strategy))
        let first = try #require(switcher.loadedChild(at: 0))
        switcher.selectNext()
        phone.settle()
        #expect((first.parent != nil) == (strategy != .removeController))
        #expect((first.view.superview != nil) == [.bringToFront, .hide].contains(strategy))
        #expect(first.view.isHidden == (strategy == .hide))
        #expect(phone.accessibilityElements.map(\.accessibilityIdentifier) == ["B"])
        switcher.select(0)
        #expect(made == (strategy == .removeController ? ["A", "B", "A"] : ["A", "B"]))
        #expect(phone.accessibilityElements.map(\.accessibilityIdentifier) == ["A"])
    }

    @Test func `an index out of range is misuse, and still completes`() {
        let switcher = SwitcherViewController(children: [Child("A")])
        var completions = 0
        #expect(misuses { switcher.select(1) { completions += 1 } }.first?.contains("below `count`") == true)
        #expect(completions == 1 && switcher.selectedIndex == 0)
    }

    @Test func `an optional index selects, and nil is misuse`() {
        let switcher = SwitcherViewController(children: [Child("A"), Child("B")])
        switcher.select(["a", "b"].firstIndex(of: "b"))
        #expect(switcher.selectedIndex == 1 && misuses { switcher.select(["a"].firstIndex(of: "b")) }.count == 1)
    }
}
