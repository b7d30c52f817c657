import UIKit

/// A screen that has appeared and come to rest.
@MainActor
package struct ShownScreen {
    private struct TooLarge: Error, CustomStringConvertible {
        let description: String
    }

    let window: UIWindow
    /// The root controller's view, or on a canvas the scene's.
    let root: UIView
    package let display: Display

    package var views: [ViewRecord] { ViewRecord.tree(of: root) }

    package func png(guides: Bool) throws -> Data {
        if let excess = Screenshot.excess(of: window) { throw TooLarge(description: excess) }
        return Data(Screenshot.png(of: window, guides: guides))
    }
}

/// The window that a screen was shown in.
package struct Display: Codable, Equatable, Sendable {
    package var orientation: String
    /// The major version of iOS.
    package var system: Int
    package var width: Double
    package var height: Double
    package var cornerRadius: Double

    init(_ configuration: DeviceConfiguration) {
        let size = configuration.metrics.size
        let fillsScreen = size == configuration.device.metrics(in: configuration.orientation).size
        (orientation, system) = (configuration.orientation.rawValue, configuration.system)
        (width, height) = (size.width, size.height)
        cornerRadius = fillsScreen ? configuration.device.cornerRadius : 0
    }
}
