/// An element of a menu.
@preconcurrency @MainActor
open class UIMenuElement: NSObject {
    public enum State: Int, Sendable { case off, on, mixed }

    public struct Attributes: OptionSet, Sendable {
        public static let disabled: Self = Self(rawValue: 1 << 0)
        public static let destructive: Self = Self(rawValue: 1 << 1)
        public static let hidden: Self = Self(rawValue: 1 << 2)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    var face: (title: String, image: UIImage?)

    open var title: String { face.title }
    open var image: UIImage? { face.image }
    open var subtitle: String?

    init(title: String, image: UIImage?) {
        face = (title, image)
    }
}
