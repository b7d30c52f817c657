import OnionChecks
import OnionDocuments
import OnionSimulator
import UIKit

extension ScreenHost {
    package typealias Checked = (display: Display, findings: [Finding])

    /// Takes a screen through the view controller lifecycle, and returns its mistakes. `look` runs when it has first
    /// appeared.
    package func check(
        _ request: ScreenRequest, under circumstances: CheckContext, look: (ShownScreen) throws -> Void
    ) throws -> Checked {
        let checker = Checker(circumstances)
        do {
            let display = try show(request) { screen in
                try look(screen)
                checker.inspect(screen.window)
                // The canvas has only one orientation, and so does an explicit `--safe-area`.
                if !request.isCanvas, request.settings.safeArea == nil { rotate(screen.window, under: checker) }
                dismiss(screen.window, under: checker)
                return screen.display
            }
            // An app's delegate may keep its view controllers for as long as it runs.
            if request.source != .app { checker.inspectRemains() }
            return (display, checker.stop())
        } catch {
            checker.stop()
            throw error
        }
    }

    /// The mistakes that show in a scene's file, for a scene that cannot be made.
    package func checkDocument(_ request: ScreenRequest, under circumstances: CheckContext) throws -> Checked {
        try CompiledScreens.load(request.libraries)
        let checker = Checker(circumstances)
        if case .scene(let path, let id, let storyboards) = request.source,
            let document = try? InterfaceDocument(contentsOf: URL(typedPath: path)), let scene = document.scene(id: id)
        {
            let options = SceneLoader.Options(
                storyboards: storyboards.map(URL.init(typedPath:)), isLive: request.runsUserCode)
            checker.inspect(SceneLoader(document: document, scene: scene, options: options))
        }
        return (Display(DeviceConfiguration()), checker.stop())
    }

    /// The root is kept meanwhile, so that what it leaves unfinished as it disappears can be seen.
    private func dismiss(_ window: UIWindow, under checker: Checker) {
        checker.judgesLayout = false
        withExtendedLifetime(window.rootViewController) {
            window.rootViewController = nil
            settle()
            checker.inspect(window)
        }
    }

    private func rotate(_ window: UIWindow, under checker: Checker) {
        var turned = Simulator.configuration
        let isUpright = UIScreen.main.configuration.orientation == .portrait
        turned.orientation = isUpright ? .landscape : .portrait
        let listed = Simulator.appOrientations
        guard listed?.isDisjoint(with: isUpright ? .landscape : [.portrait, .portraitUpsideDown]) != true else {
            return
        }
        // Many iPhone apps do not support landscape, and without the Info.plist we cannot tell.
        checker.judgesLayout = !isUpright || listed != nil || turned.device.idiom == .pad
        Simulator.apply(turned)
        settle()
        checker.inspect(window)
    }
}
