/// An element of a menu.
@preconcurrency @MainActor
open class UIMenuElement: NSObject {
    public enum State: Int, Sendable { case off, on, mixed }

    public struct Attributes: OptionSet, Sendable {
        public static let disabled: Self = Self(rawValue: 1 << 0)
        public static let destructive: Self = Self(rawValue: 1 << 1)
        public static let hidden: Self = Self(rawValue: 1 << 2)
        @available(iOS 16, *)
        public static let keepsMenuPresented: Self = Self(rawValue: 1 << 3)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    var face: (title: String, image: UIImage?)

    open var title: String { face.title }
    open var image: UIImage? { face.image }
    open var subtitle: String?
    open var accessibilityIdentifier: String?
    open var accessibilityLabel: String?

    init(title: String, image: UIImage?) {
        face = (title, image)
    }
}

/// An action or a command: an element that does something when it is chosen.
@MainActor
protocol MenuLeaf: UIMenuElement {
    var attributes: Attributes { get }
    var state: State { get set }

    func perform(sender: Any?)
}

extension UIAction: MenuLeaf {}

/// Stands for elements that are made when the menu opens.
open class UIDeferredMenuElement: UIMenuElement {
    public typealias Provider = @MainActor (@escaping @MainActor ([UIMenuElement]) -> Void) -> Void

    private let provider: Provider
    private var keepsElements: Bool = true
    private var kept: [UIMenuElement]?

    public required init(_ elementProvider: @escaping Provider) {
        provider = elementProvider
        super.init(title: "", image: nil)
    }

    @available(iOS 15, *)
    open class func uncached(_ elementProvider: @escaping Provider) -> Self {
        let element = Self(elementProvider)
        element.keepsElements = false
        return element
    }

    final func load(then completion: @escaping ([UIMenuElement]) -> Void) {
        if let kept { return completion(kept) }
        provider { [self] elements in
            if keepsElements { kept = elements }
            completion(elements)
        }
    }
}
