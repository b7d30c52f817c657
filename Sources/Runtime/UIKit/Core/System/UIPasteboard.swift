import Synchronization

/// What the user has copied. It is the process's own, and never the desktop's.
open class UIPasteboard: NSObject, @unchecked Sendable {
    public static let general: UIPasteboard = UIPasteboard()

    private enum Content: @unchecked Sendable {
        case string(String)
        case url(URL)
        case image(UIImage)
    }

    private let state: Mutex<(content: Content?, changes: Int)> = Mutex((nil, 0))

    open var changeCount: Int { state.withLock { $0.changes } }
    open var hasStrings: Bool { string != nil }
    open var hasURLs: Bool { url != nil }
    open var hasImages: Bool { image != nil }

    open var string: String? {
        get { if case .string(let string) = content { string } else { url?.absoluteString } }
        set { content = newValue.map(Content.string) }
    }
    open var url: URL? {
        get { if case .url(let url) = content { url } else { nil } }
        set { content = newValue.map(Content.url) }
    }
    open var image: UIImage? {
        get { if case .image(let image) = content { image } else { nil } }
        set { content = newValue.map(Content.image) }
    }

    private var content: Content? {
        get { state.withLock { $0.content } }
        set { state.withLock { $0 = (newValue, $0.changes + 1) } }
    }
}
