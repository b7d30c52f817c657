import OnionFoundation

/// Lays out an element as the content of a `UIView`.
class HostView: UIView {
    private final class RootElement: WrapperElement {
        weak var host: HostView?

        override func invalidate(sizes: Bool = true) {
            super.invalidate(sizes: sizes)
            host?.contentDidChange(sizes: sizes)
        }
    }

    private struct Conditions: Equatable {
        var safeArea: SafeArea
        var area: CGRect
        var version: Int
    }

    private static let roundLimit: Int = 20

    var alignment: Alignment = .center
    var padding: UIEdgeInsets = .zero { didSet { if padding != oldValue { setNeedsLayout() } } }
    var regions: SafeAreaRegions = [] { didSet { setNeedsLayout() } }
    /// How much of it the keyboard covers.
    var keyboardInset: CGFloat { 0 }
    var onChange: (_ sizes: Bool) -> Void = { _ in }
    var didPlace: () -> Void = {}

    private let root: RootElement = RootElement()
    private lazy var surface: Surface = Surface(self, ownsView: false)
    private var placedFor: Conditions?

    init(showing element: Element) {
        super.init(frame: .zero)
        root.host = self
        root.content = element
    }

    required init?(coder: NSCoder) { nil }

    var element: Element { root.content }

    /// The size of the content and its padding.
    func size(for proposal: ProposedViewSize) -> CGSize {
        Graph.flush()
        prepare()
        let insets = EdgeInsets(padding)
        let size = Graph.holding { root.size(for: proposal.inset(by: insets)) }.outset(by: insets)
        let scale = element.environment.displayScale
        return CGSize(
            width: (size.width * scale - 0.01).rounded(.up) / scale,
            height: (size.height * scale - 0.01).rounded(.up) / scale)
    }

    /// Called before the content is measured or placed.
    func prepare() { element.parent = root }

    func contentDidChange(sizes: Bool) {
        setNeedsLayout()
        onChange(sizes)
    }

    /// Lets go of an element that is no longer shown.
    func withdraw() {
        placedFor = nil
        root.withdraw()
    }

    override func safeAreaInsetsDidChange() { if !regions.isEmpty { setNeedsLayout() } }

    override func didMoveToWindow() {
        placedFor?.version = -1
        if window == nil { root.disappear() } else { setNeedsLayout() }
    }

    // What `onAppear` and geometry readers change is shown in the same frame.
    override func layoutSubviews() {
        super.layoutSubviews()
        for _ in 0..<Self.roundLimit {
            Graph.flush()
            prepare()
            let hasPlaced = placeIfNeeded()
            if !Graph.runActions(), !hasPlaced { return }
        }
    }

    private func placeIfNeeded() -> Bool {
        let container = bounds.inset(by: regions.contains(.container) ? safeAreaInsets : .zero)
        var safe = container
        if regions.contains(.keyboard) {
            safe.size.height = max(min(safe.maxY, bounds.maxY - keyboardInset) - safe.minY, 0)
        }
        let safeArea = regions.isEmpty ? .none : SafeArea(safe: safe, withoutKeyboard: container, outer: bounds)
        let size = CGSize(
            width: max(safe.width - padding.left - padding.right, 0),
            height: max(safe.height - padding.top - padding.bottom, 0))
        let area = CGRect(origin: CGPoint(x: safe.minX + padding.left, y: safe.minY + padding.top), size: size)
        let conditions = Conditions(safeArea: safeArea, area: area, version: root.version)
        guard conditions != placedFor, !safe.isNull else { return false }
        let animation = exchange(&placedFor, with: conditions) != nil && window != nil ? Graph.animation : nil
        let stage = Stage(
            surface: surface, safeArea: safeArea, viewport: bounds, isInWindow: window != nil,
            isAnimated: animation != nil)
        Graph.placing {
            let proposal = ProposedViewSize(size)
            var origin = alignment.origin(of: ViewDimensions(size: root.size(for: proposal)), in: size)
            if element.environment.layoutDirection == .rightToLeft {
                origin.x = size.width - origin.x - root.size(for: proposal).width
            }
            Animation.perform(animation) {
                surface.filling {
                    root.place(
                        at: CGPoint(x: area.minX + origin.x, y: area.minY + origin.y), proposal: proposal, on: stage)
                }
            }
        }
        didPlace()
        return true
    }
}
