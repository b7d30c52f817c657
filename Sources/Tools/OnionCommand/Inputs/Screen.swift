import OnionHost
import UIKit

/// One thing to show: a scene of a document, a preview, or the view controller that an expression makes.
struct Screen {
    /// How `--explore` has reached a screen.
    struct Route {
        let steps: [String]
        /// The name of the screen before it, and the title of what was tapped there.
        let parent: String?
        let tap: String?
    }

    /// What reports call it. No other screen of the run has the same.
    var name: String
    /// The start of its pictures' names. No other screen of the run has the same.
    var fileName: String = ""
    /// Where it comes from, for a reader: a path or an expression.
    var origin: String
    let source: ScreenSource
    /// The user's compiled modules, which are loaded before it is made.
    var libraries: [String] = []
    /// Whether those hold all of the code that was given.
    var hasAllCode: Bool = false
    /// Whether it is a view controller of an app that can be launched first.
    var mayNeedLaunch: Bool = false
    /// The device of Interface Builder's canvas.
    var canvasDevice: Device?
    var isFromFlow: Bool = false
    var route: Route?
}
