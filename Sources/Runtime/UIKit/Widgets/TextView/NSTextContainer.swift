/// The area in which a text view lays out its text.
@preconcurrency @MainActor
open class NSTextContainer: NSObject {
    open var size: CGSize
    open var lineFragmentPadding: CGFloat = 5 { didSet { didChange() } }
    open var maximumNumberOfLines: Int = 0 { didSet { didChange() } }
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping { didSet { didChange() } }
    open var widthTracksTextView: Bool = false {
        didSet { if !widthTracksTextView { RuntimeLog.unsupported("NSTextContainer.widthTracksTextView = false") } }
    }
    open var heightTracksTextView: Bool = false {
        didSet { if heightTracksTextView { RuntimeLog.unsupported("NSTextContainer.heightTracksTextView") } }
    }
    open var exclusionPaths: [UIBezierPath] = [] {
        didSet { if !exclusionPaths.isEmpty { RuntimeLog.unsupported("NSTextContainer.exclusionPaths") } }
    }

    final var didChange: () -> Void = {}

    public init(size: CGSize) { self.size = size }

    public override convenience init() { self.init(size: .zero) }

    /// The container of a text view that is given none.
    static func standard() -> NSTextContainer {
        let container = NSTextContainer()
        container.widthTracksTextView = true
        return container
    }
}
