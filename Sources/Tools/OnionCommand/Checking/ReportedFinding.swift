import Foundation
import OnionChecks

/// One mistake, with all the screens and devices that showed it.
struct ReportedFinding {
    struct Sighting {
        let screen: String
        let device: String
        let frame: CGRect?
        let isLandscape: Bool
    }

    /// As it was first seen. Its file is absolute, with no links in it.
    let finding: Finding
    var sightings: [Sighting]

    var screen: String { sightings[0].screen }
    var devices: [String] { sightings.map(\.device).uniqued { $0 } }
    /// The file as reports give it: from the current folder, if it lies in that.
    var file: String? { finding.file.map { $0.path(from: ".") }.map { $0.hasPrefix("../") ? finding.file ?? $0 : $0 } }
    var message: String { finding.message + (sightings.allSatisfy(\.isLandscape) ? " (in landscape)" : "") }

    /// Each mistake once, by file and line.
    static func merging(_ results: [ScreenResult]) -> [ReportedFinding] {
        var (merged, indices) = ([ReportedFinding](), [[String]: Int]())
        for result in results {
            for var finding in result.capture?.findings ?? [] {
                // One file may have been reached by its typed path and by its real one.
                finding.file = finding.file?.realPath
                let identity = finding.identity + (finding.file == nil ? [result.screen.name] : [])
                if indices[identity] == nil {
                    indices[identity] = merged.count
                    merged.append(ReportedFinding(finding: finding, sightings: []))
                }
                merged[indices[identity, default: 0]].sightings.append(
                    Sighting(
                        screen: result.screen.name, device: result.device.id, frame: finding.frame,
                        isLandscape: finding.isLandscape))
            }
        }
        return merged.sorted {
            ($0.finding.file ?? "", $0.finding.line ?? 0) < ($1.finding.file ?? "", $1.finding.line ?? 0)
        }
    }
}
