/// What a navigation bar shows for one screen.
@preconcurrency @MainActor
open class UINavigationItem: NSObject, KeyValueObservable, BarItemHost {
    public enum LargeTitleDisplayMode: Int, Sendable {
        case automatic, always, never
    }

    public enum BackButtonDisplayMode: Int, Sendable {
        case `default`, generic, minimal
    }

    open var title: String? {
        willSet { willChangeValue(for: \.title) }
        didSet { didChange(\.title) }
    }
    open var titleView: UIView? {
        willSet { willChangeValue(for: \.titleView) }
        didSet { didChange(\.titleView) }
    }
    open var prompt: String? {
        willSet { willChangeValue(for: \.prompt) }
        didSet { didChange(\.prompt) }
    }
    open var backBarButtonItem: UIBarButtonItem? {
        willSet { willChangeValue(for: \.backBarButtonItem) }
        didSet { didChange(\.backBarButtonItem) }
    }
    open var backButtonTitle: String? {
        willSet { willChangeValue(for: \.backButtonTitle) }
        didSet { didChange(\.backButtonTitle) }
    }
    open var backButtonDisplayMode: BackButtonDisplayMode = .default {
        willSet { willChangeValue(for: \.backButtonDisplayMode) }
        didSet { didChange(\.backButtonDisplayMode) }
    }
    open var hidesBackButton: Bool = false {
        willSet { willChangeValue(for: \.hidesBackButton) }
        didSet { didChange(\.hidesBackButton) }
    }
    open var leftItemsSupplementBackButton: Bool = false {
        willSet { willChangeValue(for: \.leftItemsSupplementBackButton) }
        didSet { didChange(\.leftItemsSupplementBackButton) }
    }
    open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic {
        willSet { willChangeValue(for: \.largeTitleDisplayMode) }
        didSet { didChange(\.largeTitleDisplayMode) }
    }
    open var leftBarButtonItems: [UIBarButtonItem]? {
        willSet {
            willChangeValue(for: \.leftBarButtonItems)
            willChangeValue(for: \.leftBarButtonItem)
        }
        didSet {
            didChangeValue(for: \.leftBarButtonItem)
            didChange(\.leftBarButtonItems)
        }
    }
    /// The first of `leftBarButtonItems`.
    open var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = Self.replacingFirst(of: leftBarButtonItems, with: newValue) }
    }
    open var rightBarButtonItems: [UIBarButtonItem]? {
        willSet {
            willChangeValue(for: \.rightBarButtonItems)
            willChangeValue(for: \.rightBarButtonItem)
        }
        didSet {
            didChangeValue(for: \.rightBarButtonItem)
            didChange(\.rightBarButtonItems)
        }
    }
    /// The first of `rightBarButtonItems`.
    open var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = Self.replacingFirst(of: rightBarButtonItems, with: newValue) }
    }
    open var standardAppearance: UINavigationBarAppearance? {
        didSet { standardAppearance = adopt(standardAppearance) }
    }
    open var compactAppearance: UINavigationBarAppearance? { didSet { compactAppearance = adopt(compactAppearance) } }
    open var scrollEdgeAppearance: UINavigationBarAppearance? {
        didSet { scrollEdgeAppearance = adopt(scrollEdgeAppearance) }
    }

    open var searchController: UISearchController? { didSet { itemsDidChange() } }
    /// Ignored: the search bar is always visible.
    open var hidesSearchBarWhenScrolling: Bool = true {
        didSet {
            if hidesSearchBarWhenScrolling { RuntimeLog.unsupported("UINavigationItem.hidesSearchBarWhenScrolling") }
        }
    }

    weak var host: (any BarItemHost)?

    package var observableKeyPaths: [AnyKeyPath] {
        let paths: [PartialKeyPath<UINavigationItem>] = [
            \.title, \.titleView, \.prompt, \.backBarButtonItem, \.backButtonTitle, \.backButtonDisplayMode,
            \.hidesBackButton, \.leftItemsSupplementBackButton, \.largeTitleDisplayMode, \.leftBarButtonItem,
            \.leftBarButtonItems, \.rightBarButtonItem, \.rightBarButtonItems,
        ]
        return paths
    }

    public init(title: String) {
        self.title = title
    }

    public override init() {}

    public required init?(coder: NSCoder) {}

    deinit {
        AssociatedObjects.removeAll(from: self)
    }

    open func setHidesBackButton(_ hidesBackButton: Bool, animated: Bool) { self.hidesBackButton = hidesBackButton }
    open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
    open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { leftBarButtonItems = items }
    open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
    open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { rightBarButtonItems = items }

    func itemsDidChange() { host?.itemsDidChange() }

    private func didChange<Value>(_ keyPath: KeyPath<UINavigationItem, Value>) {
        host?.itemsDidChange()
        didChangeValue(for: keyPath)
    }

    private static func replacingFirst(of items: [UIBarButtonItem]?, with item: UIBarButtonItem?) -> [UIBarButtonItem]?
    {
        let replaced = [item].compactMap { $0 } + (items ?? []).dropFirst()
        return replaced.isEmpty ? nil : replaced
    }
}
