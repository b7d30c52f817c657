import OnionDrawing
import OnionFoundation

public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
    public static let drawsAfterEndLocation: Self = Self(rawValue: 2)
}

/// A smooth run of colours.
public final class CGGradient: Sendable {
    let gradient: Gradient

    public init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        guard let colors = colors as? [CGColor], !colors.isEmpty else { return nil }
        let places = locations.map { UnsafeBufferPointer(start: $0, count: colors.count).map { Double($0) } }
        gradient = Gradient(colors: colors.map(\.rgba), locations: places)
    }

    public convenience init?(
        colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let colors = (0..<max(count, 0)).compactMap {
            CGColor(colorSpace: space, components: components + $0 * (space.numberOfComponents + 1))
        }
        self.init(colorsSpace: space, colors: colors, locations: locations)
    }
}
