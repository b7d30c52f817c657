/// The root of a tree of views on the screen.
@preconcurrency @MainActor
open class UIWindow: UIView {
    open override var undoManager: UndoManager? { ownUndoManager }
    private lazy var ownUndoManager: UndoManager = UndoManager()

    public struct Level: RawRepresentable, Hashable, Comparable, Sendable {
        public static let normal: Level = Level(0)
        public static let statusBar: Level = Level(1000)
        public static let alert: Level = Level(2000)

        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        public static func < (left: Level, right: Level) -> Bool { left.rawValue < right.rawValue }
        public static func + (left: Level, right: CGFloat) -> Level { Level(left.rawValue + right) }
        public static func - (left: Level, right: CGFloat) -> Level { Level(left.rawValue - right) }
    }

    open var screen: UIScreen { .main }
    /// In an app that uses scenes, a window shows only once it has one.
    open weak var windowScene: UIWindowScene?
    open var windowLevel: Level = .normal
    open var isKeyWindow: Bool { UIApplication.shared.keyWindow === self }
    open override var next: UIResponder? { UIApplication.shared }
    open override var isHidden: Bool { didSet { showRootView() } }

    open var rootViewController: UIViewController? {
        didSet {
            guard rootViewController !== oldValue else { return }
            if oldValue?.viewIfLoaded?.superview === self { oldValue?.view.removeFromSuperview() }
            showRootView()
        }
    }

    /// What the status bar and the home indicator look like over this window.
    package final var statusBarAppearance: SystemChrome {
        updateChromeIfNeeded()
        return chrome
    }

    /// The part of the screen that the system's own parts take. A hidden status bar gives back its share.
    final var screenInsets: UIEdgeInsets {
        var insets = screen.metrics.safeArea
        let configuration = screen.configuration
        if chrome.isHidden, configuration.device.cutout == .none, configuration.safeArea == nil { insets.top = 0 }
        return insets
    }

    /// Snapshot libraries override a window's safe area, to stand for another device.
    override var safeAreaForSubviews: UIEdgeInsets {
        type(of: self) == UIWindow.self ? super.safeAreaForSubviews : safeAreaInsets
    }

    final var isChromeStale: Bool = true
    private var chrome: SystemChrome = SystemChrome()

    public override init(frame: CGRect) {
        super.init(frame: frame)
        join()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: .blank)
        join()
        coder.fill(self)
    }

    public init(windowScene: UIWindowScene) {
        super.init(frame: windowScene.screen.bounds)
        join()
        self.windowScene = windowScene
    }

    public convenience init() { self.init(frame: UIScreen.main.bounds) }

    open func makeKey() {
        guard !isKeyWindow else { return }
        exchange(&UIApplication.shared.keyWindow, with: self)?.resignKey()
        becomeKey()
    }

    open func makeKeyAndVisible() {
        makeKey()
        isHidden = false
    }

    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        UIApplication.shared.isIgnoringInteractionEvents ? nil : super.hitTest(point, with: event)
    }

    open func becomeKey() {}
    open func resignKey() {}
    open func sendEvent(_ event: UIEvent) { GestureArbiter.shared.deliver(event) }

    final func updateChromeIfNeeded() {
        guard exchange(&isChromeStale, with: false) else { return }
        chrome = rootViewController.map(SystemChrome.init) ?? SystemChrome()
        InsetsResolver.update(self)
    }

    private func join() {
        backing.isHidden = true
        hostWindow = self
        let app = UIApplication.shared.running
        app.register(self)
        if app.info?.usesScenes != true { windowScene = app.scene }
        InsetsResolver.update(self)
    }

    /// A root view fills the window even if it has opted out of autoresizing.
    private func pinToEdges(_ view: UIView) {
        NSLayoutConstraint.activate([
            view.leftAnchor.constraint(equalTo: leftAnchor), view.rightAnchor.constraint(equalTo: rightAnchor),
            view.topAnchor.constraint(equalTo: topAnchor), view.bottomAnchor.constraint(equalTo: bottomAnchor),
        ])
    }

    private func showRootView() {
        guard !isHidden, let view = rootViewController?.view, view.window !== self else { return }
        view.frame = bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        isChromeStale = true
        updateChromeIfNeeded()
        insertSubview(view, at: 0)
        if !view.translatesAutoresizingMaskIntoConstraints { pinToEdges(view) }
        // Whatever the view controllers settle on as they load and appear counts too.
        isChromeStale = true
    }
}
