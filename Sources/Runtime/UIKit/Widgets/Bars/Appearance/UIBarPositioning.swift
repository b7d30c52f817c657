public enum UIBarStyle: Int, Sendable { case `default`, black, blackTranslucent }

public enum UIBarPosition: Int, Sendable { case any, bottom, top, topAttached }

/// Which of a bar's sizes an image is for. The runtime uses the default one at every size.
public enum UIBarMetrics: Int, Sendable {
    case `default`, compact
    case defaultPrompt = 101
    case compactPrompt
}

/// A bar, as far as its place on the screen goes.
@preconcurrency @MainActor
public protocol UIBarPositioning: NSObjectProtocol {
    var barPosition: UIBarPosition { get }
}

/// Provides a bar's position, which decides the side of its shadow and where its background extends.
@preconcurrency @MainActor
public protocol UIBarPositioningDelegate: NSObjectProtocol {
    // optional: positionForBar:
    // default: .any
    func position(for bar: any UIBarPositioning) -> UIBarPosition
}
