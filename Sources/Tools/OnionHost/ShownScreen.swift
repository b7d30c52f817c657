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
    /// The frame of a view or a cell that is shown without a view controller.
    package var crop: CGRect?
    /// What to draw, if not the window alone.
    var layers: [CALayer]?

    package var elements: [ScreenElement] { ScreenSurvey(of: layers == nil ? [window] : LiveScreen.windows).elements }

    package var views: [ViewRecord] { ViewRecord.tree(of: root) }

    package func png(guides: Bool) throws -> Data {
        if let excess = Screenshot.excess(of: window) { throw TooLarge(description: excess) }
        return Data(Screenshot.png(of: window, guides: guides, layers: layers))
    }
}
