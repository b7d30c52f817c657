import UIKit

/// A view controller that writes its lifecycle calls to a log. Subclass it to add content or override its preferences.
open class RecordingViewController: UIViewController {
    /// Its name in the log, which is also its view's accessibility identifier.
    public let name: String
    public let log: LifecycleLog

    public init(_ name: String, log: LifecycleLog = LifecycleLog()) {
        self.name = name
        self.log = log
        super.init(nibName: nil, bundle: nil)
    }

    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    /// UIKit would otherwise load an app's own `RecordingView.xib`.
    open override func loadView() {
        guard type(of: self) == RecordingViewController.self else { return super.loadView() }
        view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        view.accessibilityIdentifier = name
        log.record(.didLoad, of: name)
    }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        log.record(.willAppear, of: name)
    }

    open override func viewIsAppearing(_ animated: Bool) {
        super.viewIsAppearing(animated)
        log.record(.isAppearing, of: name)
    }

    open override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        log.record(.didAppear, of: name)
    }

    open override func viewWillDisappear(_ animated: Bool) {
        super.viewWillDisappear(animated)
        log.record(.willDisappear, of: name)
    }

    open override func viewDidDisappear(_ animated: Bool) {
        super.viewDidDisappear(animated)
        log.record(.didDisappear, of: name)
    }

    open override func willMove(toParent parent: UIViewController?) {
        super.willMove(toParent: parent)
        log.record(parent == nil ? .willMoveFromParent : .willMoveToParent, of: name)
    }

    open override func didMove(toParent parent: UIViewController?) {
        super.didMove(toParent: parent)
        log.record(parent == nil ? .didMoveFromParent : .didMoveToParent, of: name)
    }

    open override func viewWillLayoutSubviews() {
        super.viewWillLayoutSubviews()
        log.record(.willLayout, of: name)
    }

    open override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        log.record(.didLayout, of: name)
    }

    open override func viewSafeAreaInsetsDidChange() {
        super.viewSafeAreaInsetsDidChange()
        log.record(.safeAreaDidChange, of: name)
    }

    open override func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator)
    {
        super.viewWillTransition(to: size, with: coordinator)
        log.record(.willTransition, of: name)
    }
}
