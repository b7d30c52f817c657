import OnionHost
import OnionRewriteOrders
import UIKit

/// One screen on one device, as the reports see it.
struct ScreenResult {
    let screen: Screen
    let device: Device
    /// Nil unless the run has several.
    var language: String?
    let product: Job.Product
    let outcome: Outcome
    /// The pieces of unbuilt code that it ran.
    var unbuilt: [UnbuiltPiece] = []
    /// If a scene failed with the app's code and has been drawn without it, the display of those pictures.
    var bareScene: Display?
    /// The screen on which a flow's step has failed.
    var lastPicture: (file: URL, display: Display)?

    var caption: String { device.name + (language.map { " · " + $0 } ?? "") }
    var isIncomplete: Bool { capture != nil && !unbuilt.isEmpty }

    /// Nil if the screen failed.
    var capture: Capture? {
        if case .success(let capture) = outcome.result { capture } else { nil }
    }
}
