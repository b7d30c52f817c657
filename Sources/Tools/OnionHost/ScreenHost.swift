import OnionDocuments
import UIKit
import WebKit

/// Makes screens and shows them on the simulated device, one at a time.
@MainActor
package final class ScreenHost {
    struct MissingScene: Error, CustomStringConvertible {
        let description: String
    }

    /// The last document read, since requests come file by file.
    private var last: (path: String, document: InterfaceDocument)?
    /// Nil unless the screen that is being shown runs the app's code.
    private var queuedWork: QueuedWork?

    package init() {}

    /// Shows a screen for as long as `inspect` runs.
    package func show<Result>(_ request: ScreenRequest, inspect: (ShownScreen) throws -> Result) throws -> Result {
        var configuration = request.settings.applied(
            to: DeviceConfiguration(device: try Device(reference: request.deviceID) ?? .standard))
        var loader: SceneLoader?
        var staged: ContainedScene?
        let make: (() throws -> UIViewController)?
        try CompiledScreens.load(request.libraries)
        switch request.source {
        case .app:
            make = nil
        case .compiled(let index):
            make = try CompiledScreens.factory(forScreen: index)
        case .preview(let id):
            make = { try Preview.controller(for: id) }
        case .scene(let path, let id, let storyboards):
            let options = SceneLoader.Options(
                canvas: request.isCanvas, margins: configuration.margins,
                storyboards: storyboards.map(URL.init(typedPath:)), bundle: .app, isLive: request.runsUserCode)
            let (scene, document) = try self.scene(id, in: path)
            let own = SceneLoader(document: document, scene: scene, options: options)
            if request.isCanvas { configuration = request.settings.applied(to: own.canvasConfiguration) }
            loader = own
            make = {
                let made = try ContainedScene(scene, in: document, options: options)
                staged = made
                return made.outermost
            }
        }

        WebEngine.allowsNetwork = request.settings.allowsNetwork
        Simulator.start(configuration)
        defer { Simulator.shutDown() }
        // In the window, the run loop serves the queues, in real time.
        queuedWork = request.runsUserCode && !Simulator.isWatched ? QueuedWork() : nil
        if queuedWork != nil, request.wait == 0 { DelayedWork.hold() }
        defer { DelayedWork.release() }
        var launch = AppLaunch(bundle: .main)
        launch.link = request.link.map(IncomingLink.init)
        if request.isAfterLaunch { try launchOutOfSight(launch) }
        let controller = try make?()
        let launched = try controller.map(Simulator.show) ?? run(launch)
        if loader != nil { launched.backgroundColor = SceneLoader.backdrop }
        // A view controller without a background is meant to be shown in another, and its text would be lost on black.
        if case .preview = request.source { launched.backgroundColor = .systemBackground }
        queuedWork?.finish()
        waitForPages()
        wait(request.wait)
        let window = controller == nil ? UIApplication.shared.keyWindow ?? launched : launched
        let shown = UIScreen.main.configuration
        if shown.orientation != configuration.orientation {
            let wanted: UIInterfaceOrientationMask = configuration.orientation == .portrait ? .portrait : .landscape
            let isByInfo = UIApplication.shared.supportedInterfaceOrientations(for: window).isDisjoint(with: wanted)
            let cause = isByInfo ? "Info.plist keeps" : "supportedInterfaceOrientations keep"
            RuntimeLog.warn("its \(cause) it in \(shown.orientation.rawValue)")
        }
        // The user's code may have put another view controller in the window by now.
        let sceneView = staged.take().flatMap { loader?.rootView(in: $0.controller) }
        let root: UIView = sceneView ?? window.rootViewController?.view ?? window
        let lone = sceneView.flatMap { $0.controller == nil ? $0 : nil } ?? Preview.loneView(in: window)
        return try inspect(ShownScreen(window: window, root: root, display: Display(shown), crop: lone?.frameOnScreen))
    }

    /// Has `show` called for a small screen of ours. A fork then starts with the fonts and with Swift's metadata in place.
    package func warmUp(_ show: (ScreenRequest) -> Void) {
        let path = "WarmUp.storyboard"
        last = (try? InterfaceDocument(xml: WarmUpScene.storyboard, url: URL(filePath: path))).map { (path, $0) }
        show(
            ScreenRequest(
                source: .scene(path: path, id: WarmUpScene.id, storyboards: []), libraries: [],
                deviceID: Device.standard.reference, isCanvas: false, settings: Settings(), wait: 0))
        last = nil
    }

    /// Reads a scene's file ahead of `show`, which reports any error.
    package func readDocument(of request: ScreenRequest) {
        if case .scene(let path, let id, _) = request.source { _ = try? scene(id, in: path) }
    }

    /// Lets layout, animations and queued work come to an end.
    func settle() {
        Simulator.settle()
        queuedWork?.finish()
    }

    /// The same after a step of a flow, which has the time limits to itself.
    func settleAfresh() {
        if queuedWork != nil { queuedWork = QueuedWork() }
        settle()
        waitForPages()
    }

    /// Some apps give their window its root from a task, once the launch has returned.
    private func run(_ launch: AppLaunch) throws -> UIWindow {
        do {
            return try launch.run()
        } catch {
            queuedWork?.finish()
            guard let window = UIApplication.shared.keyWindow, window.rootViewController != nil,
                window.windowScene != nil
            else { throw error }
            return window
        }
    }

    private func launchOutOfSight(_ launch: AppLaunch) throws {
        _ = try run(launch)
        queuedWork?.finish()
        for window in UIApplication.shared.windows { window.isHidden = true }
    }

    private func waitForPages() {
        var hasWebView = false
        for window in UIApplication.shared.windows {
            window.forEachInSubtree { if $0 is WKWebView { hasWebView = true } }
        }
        // A page takes real time anyway, and its delegate may answer after a delay.
        if hasWebView { DelayedWork.release() }
        VirtualTime.suspended { WebEngine.waitForPages() }
        if hasWebView { queuedWork?.finish() }
    }

    private func scene(_ id: String, in path: String) throws -> (Scene, InterfaceDocument) {
        let document =
            try (last?.path == path ? last?.document : nil) ?? InterfaceDocument(contentsOf: URL(typedPath: path))
        last = (path, document)
        guard let scene = document.scene(id: id) else { throw MissingScene(description: "\(path) has no scene \(id)") }
        return (scene, document)
    }

    /// Lets real time pass for Foundation's timers and the main queue, with the animation clock in step.
    private func wait(_ seconds: Double) {
        guard seconds > 0 else { return }
        let start = Date()
        for frame in 1...Int((seconds / AnimationClock.frameDuration).rounded(.up)) {
            let end = start + Double(frame) * AnimationClock.frameDuration
            RunLoop.main.run(until: end)
            // A run loop with nothing scheduled returns at once.
            Thread.sleep(until: end)
            AnimationClock.advance(by: AnimationClock.frameDuration)
        }
        settle()
        waitForPages()
    }
}
