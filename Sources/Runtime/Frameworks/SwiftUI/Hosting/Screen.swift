/// What views ask of the view controller that shows them.
struct ScreenSettings {
    var bars: BarSettings = BarSettings()
    var sheet: SheetSettings = SheetSettings()
    var colorScheme: ColorScheme?
    var hidesStatusBar: Bool = false
}

enum ScreenKey: ListKey {
    typealias Item = (inout ScreenSettings) -> Void
}

enum ScrollersKey: ListKey {
    typealias Item = any Scroller
}

extension View {
    /// Of two views that make the same setting, the inner or the earlier one wins.
    func screenSetting(_ change: @escaping (inout ScreenSettings) -> Void) -> some View {
        transformPreference(ScreenKey.self) { $0.append(change) }
    }

    public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
        screenSetting { $0.colorScheme = colorScheme ?? $0.colorScheme }
    }
    public func statusBarHidden(_ hidden: Bool = true) -> some View { screenSetting { $0.hidesStatusBar = hidden } }
    public func statusBar(hidden: Bool) -> some View { statusBarHidden(hidden) }
}

/// A hosting controller's view, and what carries its content's settings to the view controller.
@MainActor
final class Screen {
    let view: HostingView = HostingView()
    let bars: ScreenBars = ScreenBars()
    var sizingOptions: UIHostingControllerSizingOptions = [] { didSet { applySize() } }
    private(set) var settings: ScreenSettings = ScreenSettings()

    private weak var controller: UIViewController?
    private var appliedVersion: Int?

    init(of controller: UIViewController, showing content: some View) {
        self.controller = controller
        view.frame = UIScreen.main.bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.backgroundColor = .systemBackground
        view.regions = .all
        view.owner = controller
        view.rootView = content
        view.didPlace = { [weak self] in self?.applySettings() }
        view.onChange = { [weak self] sizes in
            if sizes, self?.sizingOptions.contains(.preferredContentSize) == true { Graph.later { self?.applySize() } }
        }
    }

    /// The one that the bars follow.
    var scrollView: UIScrollView? {
        view.element.preference(ScrollersKey.self)?.first { $0.isVertical && $0.hasAppeared }?.scrollView
    }

    func willAppear(animated: Bool) {
        applySettings()
        controller.map { bars.showOrHide(for: $0, animated: animated) }
    }

    func applySettings() {
        guard let controller else { return }
        view.prepare()
        guard exchange(&appliedVersion, with: view.element.version) != view.element.version else { return }
        var new = ScreenSettings()
        for change in Graph.holding({ view.element.preference(ScreenKey.self) ?? [] }).reversed() { change(&new) }
        let old = exchange(&settings, with: new)
        bars.apply(new.bars, to: controller)
        let outermost = sequence(first: controller, next: \.parent).reversed()[0]
        settings.sheet.apply(to: outermost, after: old.sheet)
        if new.hidesStatusBar != old.hidesStatusBar { controller.setNeedsStatusBarAppearanceUpdate() }
        if new.colorScheme != old.colorScheme {
            outermost.overrideUserInterfaceStyle = UIUserInterfaceStyle(new.colorScheme)
        }
    }

    private func applySize() {
        if sizingOptions.contains(.preferredContentSize) {
            controller?.preferredContentSize = view.size(for: .unspecified)
        }
    }
}
