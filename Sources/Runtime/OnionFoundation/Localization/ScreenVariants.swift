import Foundation
import Synchronization

/// What decides among the variants of a string, a file or an asset, besides the language.
package struct ScreenVariants: Sendable {
    private static let stored: PerDevice<ScreenVariants> = PerDevice(
        wrappedValue: ScreenVariants(isPad: false, size: CGSize(width: 393, height: 852)))

    package static var current: ScreenVariants {
        get { stored.wrappedValue }
        set { stored.wrappedValue = newValue }
    }

    /// The width of an M in the system font at 17 points.
    private static let em: Double = 14.6
    /// The variants by width of each text that has been handed out.
    fileprivate static let siblings: Mutex<[String: [Int: String]]> = Mutex([:])

    /// `iphone` or `ipad`.
    package let device: String
    /// When it is upright.
    package let screenHeight: CGFloat
    private let widthInEms: Int

    package init(isPad: Bool, size: CGSize) {
        screenHeight = max(size.width, size.height)
        device = isPad ? "ipad" : "iphone"
        widthInEms = Int(min(max(size.width, 0), 100_000) / Self.em)
    }

    /// The text for the screen's width, which is the one that a label shows on iOS.
    func choose(among texts: [Int: String]) -> String? {
        guard let text = Self.fitting(widthInEms, among: texts) else { return nil }
        Self.siblings.withLock { $0[text] = texts }
        return text
    }

    /// The widest that fits, or else the narrowest.
    fileprivate static func fitting(_ width: Int, among texts: [Int: String]) -> String? {
        (texts.keys.filter { $0 <= width }.max() ?? texts.keys.min()).flatMap { texts[$0] }
    }
}

extension NSString {
    public func variantFittingPresentationWidth(_ width: Int) -> String {
        let text = String(self)
        return ScreenVariants.fitting(width, among: ScreenVariants.siblings.withLock { $0[text] ?? [:] }) ?? text
    }
}
