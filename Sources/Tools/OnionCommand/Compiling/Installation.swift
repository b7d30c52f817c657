import Foundation
import OnionSystem

/// Where this program is. Its modules lie beside it, in a build folder and once installed.
enum Installation {
    static let executable: URL = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
    static let modules: URL = executable.deletingLastPathComponent().appending(path: "Modules")
    /// Swift's own libraries, which an installed program looks for beside the file that it is started from.
    static let libraries: URL = executable.deletingLastPathComponent().appending(path: "onion-libraries")
    static let rewriter: URL = executable.deletingLastPathComponent().appending(path: "onion-rewrite")

    static let frameworks: URL = executable.deletingLastPathComponent().appending(path: "Frameworks")

    /// The modules that are shared objects of their own, which only an app that uses them loads.
    static let frameworkNames: [String] =
        ((try? FileManager.default.contentsOfDirectory(atPath: frameworks.path)) ?? [])
        .compactMap { $0.wholeMatch(of: /lib(\w+)\.so/).map { String($0.1) } }.sorted()

    /// The modules of ours that users' code may import: those that this program exports, and the frameworks.
    static let moduleNames: Set<String> = Set(
        [
            "UIKit", "QuartzCore", "CoreGraphics", "OnionFoundation", "Onion", "OnionLayout", "WebKit", "OnionWeb",
            "OnionTesting",
        ]
            + frameworkNames)

    /// Changes whenever the program is rebuilt, after which code compiled against it must not be loaded, and with the
    /// compiler, since what one has refused another may take.
    static var stamp: String {
        let libraries = frameworkNames.map { frameworks.appending(path: "lib\($0).so") }
        return ([executable, rewriter] + libraries + [Prerequisite.compiler.program].compactMap(\.self)).map { file in
            var status = stat()
            stat(file.path, &status)
            return "\(file.path) \(status.st_size) \(status.st_mtim.tv_sec) \(status.st_mtim.tv_nsec)"
        }.joined(separator: " ")
    }
}
