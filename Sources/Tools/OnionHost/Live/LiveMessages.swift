import UIKit

/// What the window tells a live app. Points are in the device's screen's coordinates.
package enum LiveInput: Codable, Equatable, Sendable {
    case press(CGPoint)
    /// With the seconds since the press, by the display's clock.
    case move(CGPoint, age: Double)
    case release(age: Double)
    case cancel
    case scroll(by: CGSize, at: CGPoint)
    case text(String)
    case composing(String, caret: Int)
    case key(EditingKey)
    case configure(device: String, Settings)
    /// How many pixels the window has for a point.
    case scale(Double)
    /// Whether a report is wanted whenever the screen comes to rest.
    case reporting(Bool)
    case chooseRow(Int?)
    case chooseView(at: CGPoint)
    /// A step of a flow, which is answered with the screen's state.
    case drive(DriverCommand)
    /// From now on, what the user does is reported.
    case record
    /// The app is about to be ended, and is to answer once it has stored its defaults.
    case quit
    /// The last frame is on the display, so another is welcome.
    case frameShown
}

/// What a live app tells the window.
package enum LiveOutput: Codable, Sendable {
    /// The patches' pixels travel with it.
    case frame(Frame)
    case report(ScreenReport)
    case caret(CGRect?)
    case copied(String)
    case failure(String)
    /// The app has run unbuilt code.
    case ran(UnbuiltLog.Entry)
    case state(ScreenState)
    case did(UserAction)
}

/// What the user has done in the window, for a flow that is being recorded.
package enum UserAction: Codable, Sendable {
    /// With the screen as it was when the finger landed.
    case touch(from: CGPoint, to: CGPoint, duration: Double, on: ScreenState)
    /// The text is empty for the delete key, and nil if it goes into a secure field.
    case type(String?)
    case key(EditingKey)
    case scroll(by: CGSize)
    case rotate(toLandscape: Bool)
}

/// What has changed in the screen's picture.
package struct Frame: Codable, Sendable {
    package let display: Display
    /// The whole picture's size in pixels.
    package let size: CGSize
    /// Rectangles of pixels, whose rows follow one another in the data.
    package let patches: [CGRect]
    /// The time that went into it: input, animation, layout and painting.
    package let seconds: Double
}
