import UIKit

/// Where something happened, in a form that is cheap to keep. `SourceLocator` finds the line of the few that matter.
enum Site: Hashable {
    case line(file: String, line: Int)
    /// The innermost call of the app's.
    case call(CallStack)
    /// The same, but outside the initialisers of the object that was being made.
    case making(CallStack)

    var addresses: [UInt] {
        switch self {
        case .line: []
        case .call(let stack), .making(let stack): stack.addresses
        }
    }
}

/// A finding that does not know its line yet.
struct Draft {
    var finding: Finding
    /// The first that leads to a line counts.
    var sites: [Site]
    /// Whether it is a mistake only if the app's own code is at one of the sites.
    var needsPlace: Bool = false

    func placed(by locator: SourceLocator) -> Finding? {
        guard let place = sites.lazy.compactMap(locator.place).first else { return needsPlace ? nil : finding }
        var finding = finding
        (finding.file, finding.line) = place
        return finding
    }
}
