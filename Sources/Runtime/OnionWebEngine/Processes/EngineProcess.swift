import Foundation

/// The app's side of an engine: this same program, run again to host WebKitGTK. It ends when this is released.
///
/// A process of its own gives GTK a main thread and a display that are not the app's, and takes its crashes.
package final class EngineProcess: Sendable {
    package let link: Link<PageCommand, PageEvent>

    private let id: pid_t
    private let home: EngineHome

    package init(_ profile: EngineProfile) throws(EngineError) {
        let home: EngineHome = try EngineHome()
        let order: Data = (try? JSONEncoder().encode(profile)) ?? Data()
        do {
            let spawn: Spawn = try Spawn(
                "/proc/self/exe",
                words: [Engine.programName, String(decoding: order, as: UTF8.self), home.folder.path],
                environment: home.environment(for: profile), log: home.log)
            (id, link, self.home) = (spawn.id, Link(spawn.socket), home)
        } catch {
            home.remove()
            throw error
        }
    }

    deinit {
        shutdown(link.descriptor, Int32(SHUT_RDWR))
        DispatchQueue.global().async { [id, home] in
            while waitpid(id, nil, 0) < 0, errno == EINTR {}
            home.remove()
        }
    }

    /// The end of what the engine and its helpers have printed, to explain a crash with.
    package var lastWords: String {
        let text: String = String(decoding: (try? Data(contentsOf: home.log)) ?? Data(), as: UTF8.self)
        return text.split(separator: "\n").suffix(3).joined(separator: " ")
    }
}
