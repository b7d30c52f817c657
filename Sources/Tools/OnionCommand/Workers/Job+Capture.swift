import Foundation
import OnionChecks
import OnionFoundation
import OnionHost

@MainActor
extension Job {
    /// Does the job, in this process, and adds its files to `drawn`.
    func capture(with host: ScreenHost, drawing drawn: inout [Data]) throws -> Capture {
        var crop: CGRect?
        let checked: ScreenHost.Checked
        switch product {
        case .tree, .pictures: return try host.show(request) { try product.capture(of: $0, drawing: &drawn) }
        case .findings(let circumstances, _):
            checked = try host.check(request, under: circumstances) {
                crop = try product.capture(of: $0, drawing: &drawn).crop
            }
        case .documentFindings(let circumstances): checked = try host.checkDocument(request, under: circumstances)
        }
        return Capture(display: checked.display, views: [], findings: checked.findings, crop: crop)
    }
}

extension Job.Product {
    /// Nil unless the screen is to be checked.
    var circumstances: CheckContext? {
        if case .findings(let circumstances, _) = self { circumstances } else { nil }
    }

    /// Adds the contents of each of `files` to `drawn`.
    @MainActor
    func capture(of screen: ShownScreen, drawing drawn: inout [Data]) throws -> Capture {
        for picture in pictures { drawn.append(try screen.png(guides: picture.hasGuides)) }
        if viewsFile != nil { drawn.append(StoredViews(screen).data) }
        let views = if case .tree = self { screen.views } else { [ViewRecord]() }
        return Capture(display: screen.display, views: views, crop: screen.crop)
    }

    /// Filters out runtime warnings that a rule has already reported or has judged harmless.
    @MainActor func passesOn(_ warning: RuntimeWarning) -> Bool { circumstances == nil || !Checker.judges(warning) }
}
