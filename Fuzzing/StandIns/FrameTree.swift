import Foundation

/// What the readers of a stored tree need of the one that describes views.
enum FrameTree {
    static let heading: String = "onion frames"

    static func figure(_ value: CGFloat) -> String { "\(value)" }
}
