import OnionChecks
import OnionSimulator
import UIKit

/// An app that a flow is playing, on the simulated clock.
@MainActor
package final class DrivenApp {
    /// What passes after each command, as it does on a phone before the next one arrives.
    private static let pause: Double = 0.5
    private static let slice: Double = 0.05

    private let host: ScreenHost = ScreenHost()
    private let screen: LiveScreen = LiveScreen()
    private lazy var pointer: Pointer = Pointer(on: screen)
    private let checker: Checker?
    private var reported: Set<[String]> = []
    private var reportedCount: Int = 0
    private weak var firstWindow: UIWindow?

    /// Whether a mistake has been found since `takeFindings`.
    package var hasNewFindings: Bool { checker.map { $0.mistakeCount > reportedCount } ?? false }

    /// - Parameter circumstances: Nil if the app is not to be checked.
    package init(checking circumstances: CheckContext?) { checker = circumstances.map(Checker.init) }

    /// Launches the app, and keeps it running for as long as `body` does.
    package func run(_ request: ScreenRequest, body: (ScreenState) throws -> Void) throws {
        VirtualTime.start()
        try host.show(request) { shown in
            firstWindow = shown.window
            try body(rest(after: Self.pause))
        }
    }

    package func perform(_ command: DriverCommand) -> ScreenState {
        VirtualTime.markStep(isRunning: true)
        if case .wait(let seconds) = command { return rest(after: seconds) }
        let obstacle = command.perform(with: pointer)
        return rest(after: Self.pause, obstacle: obstacle)
    }

    package var shown: ShownScreen {
        let window = frontWindow ?? firstWindow ?? UIWindow()
        return ShownScreen(
            window: window, root: window, display: Display(UIScreen.main.configuration), layers: screen.layers)
    }

    package func takeFindings() -> [Finding] {
        guard let checker else { return [] }
        defer { reportedCount = checker.mistakeCount }
        return checker.findings().filter { reported.insert($0.identity).inserted }
    }

    /// Closes the screens, to find those that the flow had left and that are still alive.
    package func close() {
        guard let checker else { return }
        VirtualTime.markStep(isRunning: true)
        _ = rest(after: 2)
        checker.excuseOpenScreens(under: LiveScreen.windows.compactMap(\.rootViewController))
        checker.judgesLayout = false
        for window in LiveScreen.windows { window.rootViewController = nil }
        host.settleAfresh()
        checker.inspectRemains()
    }

    private var frontWindow: UIWindow? {
        let whole = LiveScreen.windows.filter {
            $0.rootViewController != nil && $0.frame.size == UIScreen.main.bounds.size
        }
        return whole.first(where: \.isKeyWindow) ?? whole.last
    }

    private func rest(after seconds: Double, obstacle: String? = nil) -> ScreenState {
        settle()
        let end = AnimationClock.now + seconds
        while case let left = end - AnimationClock.now, left > 1e-6 {
            VirtualTime.hasFired = false
            AnimationClock.advance(by: AnimationClock.hasWork ? min(left, Self.slice) : left)
            if VirtualTime.hasFired { settle() }
        }
        if AnimationClock.isBusy { settle() }
        if let frontWindow { checker?.inspect(frontWindow) }
        VirtualTime.markStep(isRunning: false)
        return ScreenState(of: screen, obstacle: obstacle)
    }

    private func settle() {
        host.settleAfresh()
        screen.followKeyboard()
        Simulator.settle()
    }
}
