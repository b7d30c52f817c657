/// The area in which text is laid out.
open class NSTextContainer: NSObject {
    open var size: CGSize { didSet { if size != oldValue { layoutManager?.forgetLayout() } } }
    open var lineFragmentPadding: CGFloat = 5 { didSet { didChange() } }
    open var maximumNumberOfLines: Int = 0 { didSet { didChange() } }
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping { didSet { didChange() } }
    open var widthTracksTextView: Bool = false {
        didSet {
            if oldValue, !widthTracksTextView { RuntimeLog.unsupported("NSTextContainer.widthTracksTextView = false") }
        }
    }
    open var heightTracksTextView: Bool = false {
        didSet { if heightTracksTextView { RuntimeLog.unsupported("NSTextContainer.heightTracksTextView") } }
    }
    open var exclusionPaths: [UIBezierPath] = [] {
        didSet { if !exclusionPaths.isEmpty { RuntimeLog.unsupported("NSTextContainer.exclusionPaths") } }
    }
    open weak var layoutManager: NSLayoutManager?

    /// Tells the text view that shows the container.
    final var onChange: () -> Void = {}

    public init(size: CGSize) { self.size = size }
    public override convenience init() { self.init(size: .zero) }

    /// The container of a text view that is given none.
    static func standard() -> NSTextContainer {
        let container = NSTextContainer()
        container.widthTracksTextView = true
        return container
    }

    private func didChange() {
        layoutManager?.forgetLayout()
        onChange()
    }
}
