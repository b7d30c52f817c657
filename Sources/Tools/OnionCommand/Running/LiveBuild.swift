import Foundation
import OnionDocuments
import OnionFoundation
import OnionHost
import OnionSystem

/// The screens that the user's files make at one moment, ready to be run.
struct LiveBuild: Codable, Sendable {
    struct Entry: Codable, Sendable {
        let name: String
        let request: ScreenRequest
    }

    nonisolated static let argument: String = "--build-for-window"

    var screens: [Entry] = []
    /// The screen with which the app starts, as far as can be told.
    var first: Int = 0
    var bundle: URL?
    /// Where each launch gets its private folders. It goes with the bundle, even if the window is killed.
    var sandboxes: URL?
    /// The files and folders that went into it.
    var files: [String] = []
    /// The place and cause of each piece of unbuilt code, by what the running app will call it.
    var gaps: [UnbuiltLog.Entry: String] = [:]

    /// This program as a child that builds, so that the window stays live. It then keeps the app's bundle until the
    /// window hangs up.
    ///
    /// - Parameter words: Those that `onion run` was given.
    @MainActor
    static func serve(_ words: [String], console: Console) throws {
        let wire = try Wire.takeRole(argument)
        // A handler, unlike ignoring the signal, is not passed on to the compiler.
        signal(SIGPIPE) { _ in }
        let arguments = try Arguments(parsing: words, for: .run)
        let session = try Session(arguments, console: console)
        let sandboxes = try ScratchFolder.temporary()
        var build = LiveBuild(sandboxes: sandboxes.url, files: arguments.paths + arguments.all(.stubs))
        do {
            let screens = try session.findScreens()
            build.screens = screens.map { Entry(name: $0.name, request: session.request(for: $0, on: .standard)) }
            build.gaps = session.report.code.summaries
            for line in session.report.codeSummary { console.note(line) }
            build.first = firstScreen(among: screens.map(\.source))
        } catch {
            console.report(error)
        }
        build.files += session.targets.flatMap { $0.module.sources + $0.resources + [$0.infoPlist].compactMap(\.self) }
        build.bundle = session.bundle?.url
        wire.send(build)
        withExtendedLifetime((session, sandboxes)) { _ = wire.receive(Bool.self) }
    }

    /// The app or an expression, or else the initial scene of a storyboard: of `Main` if there is one.
    static func firstScreen(among sources: [ScreenSource]) -> Int {
        guard case .scene = sources.first else { return 0 }
        var initial: [String: String] = [:]
        let ranks = sources.map { source in
            guard case .scene(let path, let id, _) = source, path.fileStem != "LaunchScreen" else { return 3 }
            initial[path] =
                initial[path] ?? (try? SceneMap(InterfaceDocument(contentsOf: URL(typedPath: path))))?.initialScreen?.id
                ?? ""
            return initial[path] != id ? 2 : path.fileStem == "Main" ? 0 : 1
        }
        return ranks.indices.min { ranks[$0] < ranks[$1] } ?? 0
    }
}
