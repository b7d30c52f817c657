import Onion
import OnionTesting
import TestSupport
import Testing
import UIKit

/// Embeds, swaps, presents, drags, cancels and rotates, in any order and nesting.
@MainActor
struct RandomCompositionTests {
    /// `ONION_RANDOM_RUNS` asks for more seeds than the few that every run takes.
    nonisolated static let runs = ProcessInfo.processInfo.environment["ONION_RANDOM_RUNS"].flatMap { UInt64($0) } ?? 40

    @Test(arguments: 0..<runs)
    func `no call is unpaired, no constraint conflicts, and nothing leaks`(seed: UInt64) {
        let phone = TestDevice("iphone-14")
        let (log, leaks) = (LifecycleLog(), LeakTracker())
        let messages = misuses {
            let monkey = Monkey(seed: seed, phone: phone, log: log, leaks: leaks)
            for _ in 0..<30 { monkey.act() }
            monkey.finish()
            #expect(monkey.completions.allSatisfy { $0 == 1 })
            #expect(monkey.childrenInWrongPhase == [])
            monkey.uncover()
            #expect(log.unpairedCalls == [])
        }
        phone.close()
        #expect(log.unpairedCalls == [])
        #expect(phone.warnings + messages == [])
        #expect(leaks.survivors == [])
    }
}

@MainActor
private final class Monkey {
    private var dice: Dice
    private let phone: TestDevice
    private let log: LifecycleLog
    private let leaks: LeakTracker
    private let navigation = UINavigationController()
    private let tile = UIView(frame: CGRect(x: 20, y: 100, width: 80, height: 60))
    private var leaves: [Child] = []
    private var switches: [(Int, (() -> Void)?) -> Void] = []
    private var containers: [ContainerViewController] = []
    private var hosts: [(host: UIViewController, guest: UIViewController?)] = []
    private var finger: TestFinger?
    private(set) var completions: [Int] = []

    /// The leaves that think they are on screen and are not, or the reverse.
    var childrenInWrongPhase: [String] {
        leaves.filter { leaf in
            let views = leaf.viewIfLoaded.map { Array(sequence(first: $0, next: \.superview)) } ?? []
            let shows =
                leaf.viewIfLoaded?.window != nil && views.allSatisfy { !$0.isHidden && $0.isUserInteractionEnabled }
            let last = log.entries.last { $0.name == leaf.name && Set.appearance.contains($0.call) }
            return shows != (last?.call == .didAppear)
        }.map(\.name)
    }

    init(seed: UInt64, phone: TestDevice, log: LifecycleLog, leaks: LeakTracker) {
        (dice, self.phone, self.log, self.leaks) = (Dice(state: seed), phone, log, leaks)
        phone.layoutDirection = roll(4) == 0 ? .rightToLeft : .leftToRight
        phone.isReduceMotionEnabled = roll(5) == 0
        navigation.viewControllers = [tree(depth: 3)]
        phone.show(leaks.track(navigation))
        tile.isUserInteractionEnabled = false
        navigation.view.addSubview(tile)
    }

    func act() {
        let front = Array(sequence(first: navigation as UIViewController, next: \.presentedViewController)).last!
        switch roll(17) {
        case 0, 1, 2: pick(switches)?(roll(2), completion())
        case 3: if !hosts.isEmpty { changeGuest(at: roll(hosts.count)) }
        case 4 where front.transitionCoordinator == nil:
            let modal = tree(depth: 2).wrapInModalContainer(style: [.card, .fullScreen, .zoom(from: tile)][roll(3)])
            containers.append(modal)
            front.present(leaks.track(modal), animated: roll(4) > 0, completion: completion())
        case 5 where front.transitionCoordinator == nil:
            front.presentingViewController?.dismiss(animated: roll(4) > 0, completion: completion())
        case 6 where navigation.transitionCoordinator == nil:
            if roll(2) == 0 {
                navigation.pushViewController(tree(depth: 2), animated: true)
            } else {
                _ = navigation.popViewController(animated: true)
            }
        case 7: phone.rotate(to: roll(2) == 0 ? .landscape : .portrait, settling: false)
        case 8:
            pick(containers.compactMap { $0 as? DrawerViewController })?.setOpen(
                roll(2) == 0, animated: roll(4) > 0, completion: completion())
        case 9:
            pick(containers.compactMap { $0 as? BarContainerViewController })?.setBarHidden(
                roll(2) == 0, animated: roll(4) > 0, completion: completion())
        case 10:
            pick(containers.compactMap { $0 as? SheetViewController })?.showDetent(
                at: roll(4), animated: roll(4) > 0, completion: completion())
        case 11: pick(containers.compactMap { $0 as? HeaderContainerViewController })?.setCollapsed(roll(2) == 0)
        case 12:
            pick(containers.compactMap { $0 as? StateViewController })?.show(
                roll(2) == 0 ? .loading : .empty("Nothing"), completion: completion())
        case 13: if roll(2) == 0 { phone.showKeyboard(settling: false) } else { phone.hideKeyboard(settling: false) }
        default: drag()
        }
        phone.advance(by: [0, 0.05, 0.15, 0.5][roll(4)])
    }

    func finish() {
        finger?.lift()
        phone.settle()
    }

    /// A container finishes embedding when its view loads, and a navigation controller when it shows the change.
    func uncover() {
        navigation.dismiss(animated: false)
        phone.settle()
        for container in containers { container.loadViewIfNeeded() }
    }

    /// Starts a drag and leaves the finger down, or ends the one that is under way.
    private func drag() {
        if let held = finger {
            finger = nil
            return roll(3) == 0 ? held.cancel() : held.lift()
        }
        let bounds = phone.window.bounds
        let start = CGPoint(
            x: [5, bounds.midX, bounds.maxX - 5][roll(3)], y: roll(3) == 0 ? bounds.maxY - 60 : bounds.midY)
        let length = CGFloat([-300, -60, 60, 300][roll(4)])
        finger = phone.touchDown(at: start).move(
            by: roll(2) == 0 ? CGVector(dx: length, dy: 0) : CGVector(dx: 0, dy: length), duration: 0.1)
    }

    private func changeGuest(at index: Int) {
        let (host, guest) = hosts[index]
        let new = tree(depth: 1)
        if let guest, guest.parent === host, guest.view.alpha == 1, guest.view.layer.animationKeys() == nil,
            roll(3) == 0
        {
            guest.unembed()
            hosts[index].guest = nil
        } else if let guest {
            host.replace(guest, with: new, transition: roll(3) == 0 ? .none : .crossDissolve, completion: completion())
            hosts[index].guest = new
        } else {
            host.embed(new, pinnedTo: roll(2) == 0 ? .bounds : .safeArea)
            hosts[index].guest = new
        }
    }

    private func tree(depth: Int) -> UIViewController {
        guard depth > 0, roll(6) > 0 else {
            let host = leaf()
            hosts.append((host, nil))
            return host
        }
        if roll(10) == 0 {
            let child = tree(depth: depth - 1)
            child.preferredContentSize.height = 300
            return leaks.track(
                ControllerCellTests.Feed(isTable: roll(2) == 0) { $0 == 0 ? child : Child("row", height: 400) })
        }
        let (container, show) = pick(ContainerKind.allCases)!.make(tree(depth: depth - 1), tree(depth: depth - 1)) {
            let extra = leaf()
            extra.preferredContentSize.height = 44
            return extra
        }
        switches.append(show)
        containers.append(container)
        return leaks.track(container)
    }

    private func leaf() -> Child {
        leaves.append(leaks.track(Child("leaf \(leaves.count)", log: log)))
        return leaves[leaves.count - 1]
    }

    private func completion() -> () -> Void {
        let index = completions.count
        completions.append(0)
        return { [weak self] in self?.completions[index] += 1 }
    }

    private func pick<Element>(_ elements: [Element]) -> Element? {
        elements.isEmpty ? nil : elements[roll(elements.count)]
    }

    private func roll(_ sides: Int) -> Int { dice.roll(sides) }
}
