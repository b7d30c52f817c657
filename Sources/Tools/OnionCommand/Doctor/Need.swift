import Foundation
import OnionDrawing
import OnionSystem
import OnionWebEngine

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
        Need(purpose: "confining the app's writes") {
            Landlock.isAvailable
                ? nil : Lack(cause: "Landlock is not available, so the app can write wherever you can")
        },
        Need(purpose: "the lines of findings in Swift") { lack(of: [.symbolizer]) },
        Need(purpose: "symbols beyond our own") { lack(of: [.icons]) },
        Need(purpose: "JPEG, SVG and PDF images") { lack(of: [.pixbuf, .rsvg, .poppler]) },
        Need(purpose: "binary property lists") { lack(of: [.plistConverter]) },
        Need(purpose: "web views") { lack(of: Prerequisite.ofWebViews) ?? Sandbox.lack.map { Lack(cause: $0) } },
        Need(purpose: "onion run") {
            let environment = ProcessInfo.processInfo.environment
            let hasDisplay = ["DISPLAY", "WAYLAND_DISPLAY"].contains { environment[$0]?.isEmpty == false }
            return lack(of: [.gtk])
                ?? (hasDisplay ? nil : Lack(cause: "there is no display; 'onion render' needs none"))
        },
    ]

    private static func lack(of needed: [Prerequisite]) -> Lack? {
        let missing = needed.compactMap { one in one.lack.map { (cause: $0, package: one.debianPackage) } }
        guard !missing.isEmpty else { return nil }
        return Lack(cause: missing.map(\.cause).joined(separator: "; "), packages: missing.map(\.package))
    }
}
