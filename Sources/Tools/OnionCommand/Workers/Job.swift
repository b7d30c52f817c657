import Foundation
import OnionChecks
import OnionFoundation
import OnionHost

/// One screen on one device, and what to make of it.
struct Job: Codable {
    struct Picture: Codable {
        let file: URL
        let hasGuides: Bool
    }

    enum Product: Codable {
        case tree
        case pictures([Picture])
        case findings(Circumstances, picture: Picture?)
        /// Those that can be had from a scene's file, without making it.
        case documentFindings(Circumstances)
    }

    let request: ScreenRequest
    let product: Product
}

/// What became of a job.
struct Outcome: Codable {
    enum Result: Codable {
        case success(Capture)
        case failure(String)
    }

    let result: Result
    var warnings: [String] = []
    /// The unbuilt code that the screen ran.
    var unbuilt: [UnbuiltLog.Entry] = []
}

/// A screen as it was shown.
struct Capture: Codable {
    let display: Display
    /// Empty unless the tree was asked for.
    let views: [ViewRecord]
    var findings: [Finding] = []
}
