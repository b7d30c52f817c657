import OnionWebEngine

/// A web view's page in the engine. It opens with the first command that needs it, and closes with the view.
@MainActor
final class RemotePage {
    private static var count: Int = 0

    nonisolated let id: Int
    private(set) var connection: EngineConnection?
    /// The simulator's session in which it was last used.
    private(set) var session: Int?
    private(set) var isSettling: Bool = false

    private weak var view: WKWebView?
    private var sentOptions: PageOptions?
    private var sentViewport: Viewport?
    private var activity: Int = 0
    private var settledActivity: Int = 0
    /// The numbers of the dialogs that the page is stopped for.
    private var openDialogs: Set<Int> = []

    var isSettled: Bool { connection == nil || !openDialogs.isEmpty || (settledActivity == activity && !isBusy) }
    var isBusy: Bool { isSettling || view.map { $0.loader.state.isLoading || $0.scripts.isWaiting } == true }

    init(of view: WKWebView) {
        Self.count += 1
        (id, self.view) = (Self.count, view)
    }

    deinit { connection?.send(.close, page: id) }

    func send(_ command: PageCommand) {
        do {
            if connection == nil { connection = try WebEngine.connection(for: self) }
            sendIfOpen(command)
        } catch {
            // Callers do not expect a callback before their call returns.
            AnimationClock.schedule(after: 0, awaited: true) { [weak self] in
                self?.lose(error.description, isForGood: true)
            }
        }
        session = Simulator.session
    }

    func sendIfOpen(_ command: PageCommand) {
        refresh()
        post(command)
    }

    /// Sends the view's settings and size, if they have changed.
    func refresh() {
        guard connection != nil, let view else { return }
        let (options, viewport): (PageOptions, Viewport) = (PageOptions(of: view), view.display.viewport)
        if exchange(&sentOptions, with: options) != options { post(.configure(options)) }
        if exchange(&sentViewport, with: viewport) != viewport { post(.place(viewport)) }
    }

    func noteActivity() { activity += 1 }

    func askToSettle() {
        guard let connection, !exchange(&isSettling, with: true) else { return }
        connection.send(.settle(activity), page: id)
    }

    func handle(_ event: PageEvent) {
        guard let view else { return }
        switch event {
        case .settled(let number):
            (settledActivity, isSettling) = (number, false)
            return
        case .frame(let frame): return takePicture { view.display.show(frame) }
        case .survey(let survey): return takePicture { view.display.show(survey) }
        case .state(let state): view.loader.adopt(state)
        case .navigation(let number, let step): view.loader.report(step, of: number)
        case .question(let number, let question): ask(question, number: number, of: view)
        case .message(let message): view.scripts.deliver(message) { _ in }
        case .newWindow(let action): view.openWindow(for: action)
        case .result(let number, let result): view.scripts.finish(number, with: result)
        case .editing(let kind): view.display.content.fieldDidChange(to: kind)
        case .blocked(let host):
            RuntimeLog.warn("a web view's request to \(host) was blocked. --allow-network lets it through")
        case .unsupported(let feature): RuntimeLog.unsupported("\(feature) in a web view")
        case .unavailable: break
        case .crashed:
            RuntimeLog.warn("a web page's process has ended. \(connection?.lastWords ?? "")")
            view.navigationDelegate?.webViewWebContentProcessDidTerminate(view)
        }
        noteActivity()
    }

    /// The engine has gone, or never came. The next command tries another.
    ///
    /// - Parameters:
    ///   - reason: What to tell the user.
    ///   - isForGood: Whether no engine can run here, so that the view shows a placeholder.
    func lose(_ reason: String, isForGood: Bool) {
        (connection, sentOptions, sentViewport, isSettling, openDialogs) = (nil, nil, nil, false, [])
        guard let view else { return }
        RuntimeLog.warn(reason)
        if isForGood { view.display.showPlaceholder() }
        let error: WKError = WKError(
            isForGood ? .unknown : .webContentProcessTerminated, userInfo: [NSLocalizedDescriptionKey: reason])
        view.scripts.failAll(with: error)
        view.loader.abandon(with: error)
        if !isForGood { view.navigationDelegate?.webViewWebContentProcessDidTerminate(view) }
    }

    private func post(_ command: PageCommand) {
        session = Simulator.session
        noteActivity()
        connection?.send(command, page: id)
    }

    private func takePicture(_ show: () -> Void) {
        show()
        connection?.send(.pictureTaken, page: id)
        // Nothing tells us when the clock is set free, after which each change needs its picture.
        refresh()
    }

    private func ask(_ question: Question, number: Int, of view: WKWebView) {
        let reply: @MainActor (Answer) -> Void = { [weak self, weak connection] answer in
            guard let self, connection === self.connection else { return }
            openDialogs.remove(number)
            sendIfOpen(.answer(number, answer))
        }
        switch question {
        case .action(let action): view.loader.decide(action, reply: reply)
        case .response(let response): view.loader.decide(response, reply: reply)
        case .message(let message): view.scripts.deliver(message, reply: reply)
        case .choice(let options): view.offer(options, reply: reply)
        case .alert, .confirm, .prompt:
            openDialogs.insert(number)
            view.runDialog(question, reply: reply)
        }
    }
}
