/// What the user has copied. It is the simulated device's own, and never the desktop's.
open class UIPasteboard: NSObject, @unchecked Sendable {
    public static let general: UIPasteboard = UIPasteboard()

    private enum Content: @unchecked Sendable {
        case string(String)
        case url(URL)
        case image(UIImage)
    }

    @PerDevice(.setUp) private var state: (content: Content?, changes: Int) = (nil, 0)

    open var changeCount: Int { state.changes }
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
        get { state.content }
        set { state = (newValue, state.changes + 1) }
    }
}
