import OnionSimulator
import UIKit

/// A screen that has appeared and is idle.
@MainActor
package struct ShownScreen {
    private struct TooLarge: Error, CustomStringConvertible {
        let description: String
    }

    let window: UIWindow
    /// The root view controller's view, or on a canvas the scene's.
    let root: UIView
    package let display: Display

    package var views: [ViewRecord] { ViewRecord.tree(of: root) }

    package func png(guides: Bool) throws -> Data {
        if let excess = Screenshot.excess(of: window) { throw TooLarge(description: excess) }
        return Data(Screenshot.png(of: window, guides: guides))
    }
}
