public typealias UIActionHandler = @MainActor (UIAction) -> Void

/// A closure that a control or a bar item runs, with a title and an image to show for it.
open class UIAction: UIMenuElement {
    public struct Identifier: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public init(_ rawValue: String) { self.rawValue = rawValue }
    }

    private static var count: Int = 0

    open private(set) var identifier: Identifier
    open var discoverabilityTitle: String?
    open var attributes: Attributes
    open var state: State
    @available(iOS 17, *)
    open var selectedImage: UIImage?
    /// What triggered the action, while its handler runs.
    open private(set) var sender: Any?
    private let handler: UIActionHandler

    open override var title: String {
        get { face.title }
        set { face.title = newValue }
    }

    open override var image: UIImage? {
        get { face.image }
        set { face.image = newValue }
    }

    public init(
        title: String = "", subtitle: String? = nil, image: UIImage? = nil, selectedImage: UIImage? = nil,
        identifier: Identifier? = nil,
        discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off,
        handler: @escaping UIActionHandler
    ) {
        Self.count += 1
        self.identifier = identifier ?? Identifier("action.dynamic.\(Self.count)")
        self.discoverabilityTitle = discoverabilityTitle
        self.attributes = attributes
        self.state = state
        self.selectedImage = selectedImage
        self.handler = handler
        super.init(title: title, image: image)
        self.subtitle = subtitle
    }

    func perform(sender: Any?) {
        let outer = exchange(&self.sender, with: sender)
        defer { self.sender = outer }
        handler(self)
    }
}
