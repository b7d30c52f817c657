/// An sRGB colour with components from 0 to 1, and straight alpha.
package struct RGBA: Hashable, Sendable {
    package var red: Double
    package var green: Double
    package var blue: Double
    package var alpha: Double

    package init(red: Double, green: Double, blue: Double, alpha: Double) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    package init(white: Double, alpha: Double) {
        self.init(red: white, green: white, blue: white, alpha: alpha)
    }

    package static let black: RGBA = RGBA(white: 0, alpha: 1)
    package static let white: RGBA = RGBA(white: 1, alpha: 1)
    package static let clear: RGBA = RGBA(white: 0, alpha: 0)

    /// The same colour, with its alpha multiplied by `factor`.
    package func faded(by factor: Double) -> RGBA {
        RGBA(red: red, green: green, blue: blue, alpha: alpha * factor)
    }
}
