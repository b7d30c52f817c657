import OnionSystem
import OnionWebEngine

/// The web views of this process taken together, for the command and the test kit.
@MainActor
package enum WebEngine {
    /// A page that keeps sending messages counts as settled after this many exchanges.
    private static let mostRounds: Int = 8

    /// Whether pages that open from now on may reach more than files and loopback.
    package static var allowsNetwork: Bool = false

    /// Kept for the next page, which then starts sooner.
    private static var latest: EngineConnection?
    private static let known: NSHashTable<RemotePage> = .weakObjects()

    static var pages: [RemotePage] { known.allObjects.sorted { $0.id < $1.id } }

    /// Returns when pages have loaded, have handled their input and are drawn, and the screen is idle. It polls the
    /// engines itself, so it needs no run loop. With no page open it does nothing.
    ///
    /// - Parameters:
    ///   - limit: The seconds of real time after which it gives up, with a warning.
    ///   - condition: Something more to wait for first.
    package static func waitForPages(limit: Double = 20, until condition: () -> Bool = { true }) {
        guard !awaitedPages.isEmpty || !condition() else { return }
        let deadline: ContinuousClock.Instant = .now + .seconds(limit)
        var rounds: Int = 0
        func isAtRest() -> Bool {
            let restless: [RemotePage] = awaitedPages.filter { !$0.isSettled }
            guard !restless.contains(where: \.isBusy) else { return false }
            guard !restless.isEmpty, rounds < mostRounds else { return true }
            rounds += 1
            for page in restless { page.askToSettle() }
            return false
        }
        guard serve(until: condition, deadline: deadline) else {
            return RuntimeLog.warn("the condition of waitForPages did not become true in \(limit.formatted()) seconds")
        }
        // A page may have changed by itself since it last settled.
        for page in awaitedPages { page.noteActivity() }
        guard !serve(until: isAtRest, deadline: deadline) else { return }
        RuntimeLog.warn("a web page is still loading or busy after \(limit.formatted()) seconds")
        for page in awaitedPages { page.askToSettle() }
        _ = serve(until: { !awaitedPages.contains(where: \.isSettling) }, deadline: .now + .seconds(3))
    }

    /// An engine for the device as it is now.
    static func connection(for page: RemotePage) throws(SystemError) -> EngineConnection {
        known.add(page)
        let configuration: DeviceConfiguration = UIScreen.main.configuration
        let profile: EngineProfile = EngineProfile(
            screen: configuration.device.metrics(in: .portrait).size, scale: Int(UIScreen.main.scale.rounded(.up)),
            language: configuration.language.deviceLanguage, allowsNetwork: allowsNetwork)
        if let latest, latest.profile == profile, latest.isAlive { return latest }
        let connection: EngineConnection = try EngineConnection(profile)
        latest = connection
        return connection
    }

    /// Those that an earlier screen or test has leaked are left out.
    private static var awaitedPages: [RemotePage] { pages.filter { $0.session == Simulator.session } }

    private static func serve(until isDone: () -> Bool, deadline: ContinuousClock.Instant) -> Bool {
        while true {
            AnimationClock.settle()
            if isDone() { return true }
            guard .now < deadline else { return false }
            let connections: [EngineConnection] = pages.compactMap(\.connection)
            var requests: [pollfd] = connections.map { pollfd(fd: $0.descriptor, events: Int16(POLLIN), revents: 0) }
            poll(&requests, nfds_t(requests.count), 10)
            for connection in connections { connection.deliverEvents() }
            // A delegate may answer from a task or from the main queue.
            if Thread.isMainThread { _ = RunLoop.main.run(mode: .default, before: Date()) }
        }
    }
}
