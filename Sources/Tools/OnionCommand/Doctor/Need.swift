import Foundation
import OnionDrawing

/// Something of the machine's that one of Onion's jobs takes.
struct Need: Sendable {
    /// What is wrong, and the Debian packages that mend it.
    struct Lack {
        let cause: String
        var packages: [String] = []
    }

    let purpose: String
    /// Whether an ordinary project cannot be rendered without it.
    var isEssential: Bool = false
    /// Tries it, and returns nil if it works.
    let probe: @Sendable () -> Lack?

    static let all: [Need] = [
        Need(purpose: "text", isEssential: true) {
            let packages = Typeface.missingPackages
            return packages.isEmpty ? nil : Lack(cause: "some fonts are not installed", packages: packages)
        },
        Need(purpose: "Swift sources", isEssential: true, probe: CompilerProbe.lack),
        Need(purpose: "the lines of findings in Swift") { lack(ofPrograms: ["llvm-symbolizer": "llvm"]) },
        Need(purpose: "symbols beyond our own") {
            FileManager.default.fileExists(atPath: "/usr/share/bootstrap-icons/svg")
                ? nil : Lack(cause: "Bootstrap Icons are not installed", packages: ["bootstrap-icons"])
        },
        Need(purpose: "JPEG, SVG and PDF images") {
            lack(ofLibraries: [
                "libgdk_pixbuf-2.0.so.0": "libgdk-pixbuf-2.0-0", "librsvg-2.so.2": "librsvg2-2",
                "libpoppler-glib.so.8": "libpoppler-glib8",
            ])
        },
        Need(purpose: "web views") {
            let lacks = [
                lack(ofLibraries: ["libwebkitgtk-6.0.so.4": "libwebkitgtk-6.0-4", "libXtst.so.6": "libxtst6"]),
                lack(ofPrograms: ["Xvfb": "xvfb"]),
            ].compactMap(\.self)
            return lacks.isEmpty
                ? nil : Lack(cause: lacks.map(\.cause).joined(separator: "; "), packages: lacks.flatMap(\.packages))
        },
        Need(purpose: "onion run") {
            let hasDisplay = ["DISPLAY", "WAYLAND_DISPLAY"].contains { environment[$0]?.isEmpty == false }
            return lack(ofLibraries: ["libgtk-4.so.1": "libgtk-4-1"])
                ?? (hasDisplay ? nil : Lack(cause: "there is no display; 'onion render' needs none"))
        },
    ]

    private static var environment: [String: String] { ProcessInfo.processInfo.environment }

    private static func lack(ofLibraries packages: KeyValuePairs<String, String>) -> Lack? {
        lack(among: packages, "cannot be loaded") { dlopen($0, RTLD_LAZY) != nil }
    }

    /// The toolchain's own programs count, also where only a link to `swiftc` is on `PATH`.
    private static func lack(ofPrograms packages: KeyValuePairs<String, String>) -> Lack? {
        let path = environment["PATH", default: ""].components(separatedBy: ":")
        let folders = path + path.map { URL(filePath: $0 + "/swiftc").resolvingSymlinksInPath().path.parentFolder }
        return lack(among: packages, "is not on PATH") { name in
            folders.contains { FileManager.default.isExecutableFile(atPath: "\($0)/\(name)") }
        }
    }

    private static func lack(among packages: KeyValuePairs<String, String>, _ fault: String, isThere: (String) -> Bool)
        -> Lack?
    {
        let missing = packages.filter { !isThere($0.key) }
        return missing.first.map { Lack(cause: "\($0.key) \(fault)", packages: missing.map(\.value)) }
    }
}
