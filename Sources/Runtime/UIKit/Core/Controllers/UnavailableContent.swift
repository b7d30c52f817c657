/// The state for which a view controller chooses its empty or loading view.
@available(iOS 17, *)
public struct UIContentUnavailableConfigurationState: UIConfigurationState, Hashable {
    public var traitCollection: UITraitCollection
    public var searchText: String?

    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }
}

/// Shows a view controller's `contentUnavailableConfiguration` over its view.
@MainActor
final class UnavailableContent {
    var configuration: (any UIContentConfiguration)? { didSet { show() } }
    var searchText: String? { didSet { if searchText != oldValue { setNeedsUpdate() } } }

    private unowned let controller: UIViewController
    private var view: UIView?
    private var needsUpdate: Bool = true

    init(of controller: UIViewController) { self.controller = controller }

    func setNeedsUpdate() {
        needsUpdate = true
        controller.viewIfLoaded?.setNeedsLayout()
    }

    func updateIfNeeded() {
        guard exchange(&needsUpdate, with: false) else { return }
        ObservationTracking.run(for: controller) {
            $0.unavailableContent.setNeedsUpdate()
        } during: {
            controller.updateContentUnavailableConfiguration(using: controller.contentUnavailableConfigurationState)
        }
    }

    func layOut() {
        guard let view, let root = controller.viewIfLoaded else { return }
        if root.childViews.last !== view { root.addSubview(view) }
        view.frame = root.bounds
    }

    private func show() {
        view?.removeFromSuperview()
        view = configuration?.updated(for: controller.contentUnavailableConfigurationState).makeContentView()
        controller.viewIfLoaded?.setNeedsLayout()
    }
}

extension UIViewController {
    @available(iOS 17, *)
    open var contentUnavailableConfiguration: (any UIContentConfiguration)? {
        get { unavailableContent.configuration }
        set { unavailableContent.configuration = newValue }
    }

    @available(iOS 17, *)
    open var contentUnavailableConfigurationState: UIContentUnavailableConfigurationState {
        var state = UIContentUnavailableConfigurationState(traitCollection: traitCollection)
        state.searchText = unavailableContent.searchText
        return state
    }

    @available(iOS 17, *)
    open func setNeedsUpdateContentUnavailableConfiguration() { unavailableContent.setNeedsUpdate() }

    @available(iOS 17, *)
    open func updateContentUnavailableConfiguration(using state: UIContentUnavailableConfigurationState) {}
}
