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
        case findings(CheckContext, picture: Picture?)
        /// Those that can be had from a scene's file, without making it.
        case documentFindings(CheckContext)
    }

    var request: ScreenRequest
    let product: Product
    /// Whether it gets a second try after the app's launch, which sets up the singletons that many screens count on.
    var mayNeedLaunch: Bool = false
}

/// The result of a job.
struct Outcome: Codable {
    enum Result: Codable {
        case success(Capture)
        case failure(String)
    }

    let result: Result
    var warnings: [String] = []
    /// The unbuilt code that the screen ran.
    var unbuilt: [UnbuiltLog.Entry] = []

    /// What to report of a screen that failed alone, and was tried again after the app's launch.
    func asSecondTry(after first: Outcome) -> Outcome {
        guard case .success = result else { return first }
        let warning = "a view controller that fails alone is shown after the app's launch"
        return Outcome(result: result, warnings: [warning] + warnings, unbuilt: unbuilt)
    }
}

/// A screen as it was shown.
struct Capture: Codable {
    let display: Display
    /// Empty unless the tree was asked for.
    let views: [ViewRecord]
    var findings: [Finding] = []
    /// The part of the picture that the page shows, if not all of it.
    var crop: CGRect?
}
