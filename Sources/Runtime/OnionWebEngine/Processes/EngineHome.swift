import Foundation
import OnionSystem

/// A temporary home folder for an engine, so that it reads none of the desktop's settings and leaves no files behind.
struct EngineHome: Sendable {
    private static let inherited: Set<String> = ["PATH", "LD_LIBRARY_PATH", "TZ"]
    private static let proxyVariables: Set<String> = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"]

    let folder: URL

    var log: URL { folder.appending(path: "log") }
    var authority: URL { folder.appending(path: "Xauthority") }
    var settings: URL { folder.appending(path: "config") }

    /// The end of the log, on one line.
    var lastWords: String {
        let text: String = String(decoding: (try? Data(contentsOf: log)) ?? Data(), as: UTF8.self)
        return text.split(separator: "\n").suffix(3).joined(separator: " ")
    }

    init(at path: String) {
        folder = URL(fileURLWithPath: path, isDirectory: true)
    }

    init() throws(SystemError) {
        let parent: URL = EngineLauncher.temporaryFolder
        self.init(at: parent.appending(path: "onion-web-\(UUID().uuidString.prefix(8))").path)
        guard mkdir(folder.path, 0o700) == 0 else { throw SystemError(failedTo: "make a folder in \(parent.path)") }
    }

    func remove() { try? FileManager.default.removeItem(at: folder) }

    /// Only what is listed is passed on, so no variable of the user's can turn the sandbox off or open a debugger's port.
    func environment(for profile: EngineProfile) -> [String: String] {
        let kept: [String: String] = ProcessInfo.processInfo.environment.filter { name, _ in
            Self.inherited.contains(name) || profile.allowsNetwork && Self.proxyVariables.contains(name.lowercased())
        }
        let own: [String: String] = [
            "HOME": folder.path, "XDG_RUNTIME_DIR": folder.path, "XDG_CONFIG_HOME": settings.path,
            "XAUTHORITY": authority.path, "FONTCONFIG_FILE": settings.appending(path: VirtualDisplay.fontsFile).path,
            "LANG": "C.UTF-8", "SWIFT_BACKTRACE": "enable=no",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local", "GIO_USE_NETWORK_MONITOR": "base",
            "GDK_BACKEND": "x11", "GDK_SCALE": "\(profile.scale)", "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl",
            "GSK_RENDERER": "cairo", "GTK_A11Y": "none", "GTK_IM_MODULE": "gtk-im-context-simple",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            // A picture's buffer is kept for the next one, which would otherwise fault each page of it in again.
            "MALLOC_MMAP_THRESHOLD_": "\(32 << 20)", "MALLOC_TRIM_THRESHOLD_": "\(128 << 20)",
        ]
        return kept.merging(own) { $1 }
    }

    func write(_ contents: Data, to file: URL) throws(SystemError) {
        try? FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        guard (try? contents.write(to: file)) != nil else { throw SystemError(failedTo: "write \(file.path)") }
    }
}
