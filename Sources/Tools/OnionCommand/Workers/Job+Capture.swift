import Foundation
import OnionChecks
import OnionFoundation
import OnionHost

@MainActor
extension Job {
    /// Does the job, in this process, and adds a PNG to `drawn` for each of its pictures.
    func capture(with host: ScreenHost, drawing drawn: inout [Data]) throws -> Capture {
        func draw(_ screen: ShownScreen) throws {
            for picture in product.pictures { drawn.append(try screen.png(guides: picture.hasGuides)) }
        }
        let checked: ScreenHost.Checked
        switch product {
        case .tree: return try host.show(request) { Capture(display: $0.display, views: $0.views) }
        case .pictures:
            return try host.show(request) { screen in
                try draw(screen)
                return Capture(display: screen.display, views: [])
            }
        case .findings(let circumstances, _): checked = try host.check(request, under: circumstances, look: draw)
        case .documentFindings(let circumstances): checked = try host.checkDocument(request, under: circumstances)
        }
        return Capture(display: checked.display, views: [], findings: checked.findings)
    }

    /// Filters out runtime warnings that a rule has already reported or has judged harmless.
    func passesOn(_ warning: RuntimeWarning) -> Bool {
        if case .findings = product { !Checker.judges(warning) } else { true }
    }
}
