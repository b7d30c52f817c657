/// At the accessibility text sizes, iOS enlarges a small control while it is pressed. That is not shown here.
@preconcurrency @MainActor
open class UILargeContentViewerInteraction: NSObject, UIInteraction {
    open class var isEnabled: Bool { UIApplication.shared.preferredContentSizeCategory.isAccessibilityCategory }

    open private(set) weak var delegate: (any UILargeContentViewerInteractionDelegate)?
    open private(set) weak var view: UIView?

    public init(delegate: (any UILargeContentViewerInteractionDelegate)? = nil) { self.delegate = delegate }

    open func willMove(to view: UIView?) {}

    open func didMove(to view: UIView?) {
        self.view = view
        if Self.isEnabled { RuntimeLog.unsupported("The large content viewer") }
    }
}

@preconcurrency @MainActor
public protocol UILargeContentViewerInteractionDelegate: NSObjectProtocol {}

extension UIView {
    struct LargeContent {
        var isShown: Bool = false
        var title: String?
        var image: UIImage?
        var scalesImage: Bool = false
    }

    static let attachedLargeContent: Attached<LargeContent> = Attached()

    final var largeContent: LargeContent {
        get { Self.attachedLargeContent[self] ?? LargeContent() }
        set { Self.attachedLargeContent[self] = newValue }
    }

    open var showsLargeContentViewer: Bool {
        get { largeContent.isShown }
        set { largeContent.isShown = newValue }
    }

    open var largeContentTitle: String? {
        get { largeContent.title }
        set { largeContent.title = newValue }
    }

    open var largeContentImage: UIImage? {
        get { largeContent.image }
        set { largeContent.image = newValue }
    }

    open var scalesLargeContentImage: Bool {
        get { largeContent.scalesImage }
        set { largeContent.scalesImage = newValue }
    }
}
