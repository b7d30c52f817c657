import Foundation
import OnionDrawing
import OnionSystem
import OnionWebEngine

/// Something that one of Onion's features needs from the machine.
struct Requirement: Sendable {
    /// What is wrong, and the Debian packages that fix it.
    struct Failure {
        let cause: String
        var packages: [String] = []
    }

    let purpose: String
    /// Whether an ordinary project cannot be rendered without it.
    var isEssential: Bool = false
    /// Tries it, and returns nil if it works.
    let probe: @Sendable () -> Failure?

    static let all: [Requirement] = [
        Requirement(purpose: "text", isEssential: true) {
            let packages = Typeface.missingPackages
            return packages.isEmpty ? nil : Failure(cause: "some fonts are not installed", packages: packages)
        },
        Requirement(purpose: "Swift sources", isEssential: true, probe: CompilerProbe.lack),
        Requirement(purpose: "confining the app's writes") {
            Landlock.isAvailable
                ? nil : Failure(cause: "Landlock is not available, so the app can write wherever you can")
        },
        Requirement(purpose: "the lines of findings in Swift") { lack(of: [.symbolizer]) },
        Requirement(purpose: "more SF Symbols") { lack(of: [.icons]) },
        Requirement(purpose: "JPEG, SVG and PDF images") { lack(of: [.pixbuf, .rsvg, .poppler]) },
        Requirement(purpose: "cryptography, Core Data, QR codes and Markdown") {
            lack(of: [.crypto, .sqlite, .qrEncoder, .markdownParser])
        },
        Requirement(purpose: "binary property lists") { lack(of: [.plistConverter]) },
        Requirement(purpose: "JavaScript in flows") { lack(of: [.javaScript]) },
        Requirement(purpose: "web views") {
            lack(of: Prerequisite.ofWebViews) ?? Sandbox.lack.map { Failure(cause: $0) }
        },
        Requirement(purpose: "onion run") {
            let environment = ProcessInfo.processInfo.environment
            let hasDisplay = ["DISPLAY", "WAYLAND_DISPLAY"].contains { environment[$0]?.isEmpty == false }
            return lack(of: [.gtk])
                ?? (hasDisplay ? nil : Failure(cause: "there is no display; 'onion render' needs none"))
        },
    ]

    private static func lack(of needed: [Prerequisite]) -> Failure? {
        let missing = needed.compactMap { one in one.lack.map { (cause: $0, package: one.debianPackage) } }
        guard !missing.isEmpty else { return nil }
        return Failure(cause: missing.map(\.cause).joined(separator: "; "), packages: missing.map(\.package))
    }
}
