import OnionChecks
import OnionHost

@MainActor
extension Job {
    /// Does the job, in this process.
    func capture(with host: ScreenHost) throws -> Capture {
        func draw(_ screen: ShownScreen) throws {
            for picture in product.pictures { try screen.png(guides: picture.hasGuides).replaceFile(at: picture.file) }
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

    /// A check says nothing twice, and nothing of what it has found no fault with.
    func passesOn(_ warning: String) -> Bool {
        if case .findings = product { !Checker.judges(warning: warning) } else { true }
    }
}

extension Job.Product {
    var pictures: [Job.Picture] {
        switch self {
        case .pictures(let pictures): pictures
        case .findings(_, let picture): picture.map { [$0] } ?? []
        case .tree, .documentFindings: []
        }
    }
}
