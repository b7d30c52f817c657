import OnionTesting
import TestSupport
import Testing
import UIKit

/// Pushes, pops, tab changes, page turns, swipes, presentations and rotations, overlapping in any order.
@MainActor
struct RandomNavigationTests {
    @MainActor final class Run {
        let (phone, log, leaks) = (TestDevice("iphone-14"), LifecycleLog(), LeakTracker())
        var dice: Dice
        var count = 0
        var completions = 0

        init(seed: Int) { dice = Dice(state: UInt64(seed)) }

        func roll(_ sides: Int) -> Int { dice.roll(sides) }

        func screen() -> UIViewController {
            count += 1
            let screen = leaks.track(RecordingViewController("S\(count)", log: log))
            screen.hidesBottomBarWhenPushed = roll(5) == 0
            screen.navigationItem.rightBarButtonItem = UIBarButtonItem(systemItem: .add)
            return screen
        }

        func play() {
            let (tabs, book) = (leaks.track(UITabBarController()), Book(log: log))
            let navigation = leaks.track(UINavigationController(rootViewController: screen()))
            let pager = leaks.track(UIPageViewController(transitionStyle: .scroll, navigationOrientation: .horizontal))
            pager.dataSource = book
            pager.setViewControllers([book.pages[0]], direction: .forward, animated: false)
            tabs.viewControllers = [navigation, pager, screen()]
            phone.show(tabs)
            for _ in 0..<25 {
                step(tabs, navigation, pager, book, animated: roll(3) > 0)
                if roll(3) > 0 { phone.advance(by: [0, 0.1, 0.6][roll(3)]) }
            }
            phone.settle()
            tabs.dismiss(animated: false)
            phone.settle()
            let leaf = [navigation.topViewController, pager.viewControllers?[0], tabs.children[2]][tabs.selectedIndex]
            #expect(leaf?.view.frameInWindow == phone.window.bounds && leaf?.view.window != nil)
            #expect(navigation.children == navigation.viewControllers && pager.children == pager.viewControllers)
            #expect(navigation.navigationBar.items == navigation.viewControllers.map(\.navigationItem))
            #expect(completions == 0)
            let phases = Dictionary(
                log.entries.filter { [.didAppear, .didDisappear].contains($0.call) }.map { ($0.name, $0.call) }
            ) { $1 }
            #expect(phases.filter { $0.value == .didAppear }.map(\.key) == [leaf?.view.accessibilityIdentifier])
            // Containment is complete only for a top controller that has been seen.
            tabs.selectedIndex = 0
            phone.settle()
        }

        func step(
            _ tabs: UITabBarController, _ navigation: UINavigationController, _ pager: UIPageViewController,
            _ book: Book,
            animated: Bool
        ) {
            switch roll(12) {
            case 0, 1: navigation.pushViewController(screen(), animated: animated)
            case 2: navigation.popViewController(animated: animated)
            case 3:
                navigation.setViewControllers(
                    navigation.viewControllers.reversed().dropLast(roll(2)) + [screen()], animated: animated)
            case 4: navigation.viewControllers.reverse()
            case 5, 6: tabs.selectedIndex = roll(5) % 3
            case 7:
                completions += 1
                pager.setViewControllers([book.pages[roll(3)]], direction: .reverse, animated: animated) { _ in
                    self.completions -= 1
                }
            case 8: phone.rotate(to: roll(2) == 0 ? .portrait : .landscape, settling: false)
            case 9:
                guard tabs.presentedViewController == nil else { return tabs.dismiss(animated: animated) }
                let modal = UIViewController()
                modal.modalPresentationStyle = .fullScreen
                tabs.present(modal, animated: animated)
            default:
                let (x, distance) = [(2.0, 60.0), (2, 320), (350, -320)][roll(3)]
                let finger = phone.touchDown(at: CGPoint(x: x, y: 200)).move(
                    by: CGVector(dx: distance, dy: 0), duration: 0.1)
                if roll(3) == 0 { navigation.pushViewController(screen(), animated: animated) }
                if roll(5) == 0 { tabs.selectedIndex = roll(3) }
                finger.hold(for: 0.15).lift()
            }
        }
    }

    @Test(arguments: 1...25)
    func `every call is paired, one screen is left showing, and nothing leaks`(seed: Int) {
        let run = Run(seed: seed)
        run.play()
        run.phone.close()
        #expect(run.log.unpairedCalls == [])
        #expect(run.leaks.survivors == [])
        #expect(run.phone.warnings == [])
    }
}
