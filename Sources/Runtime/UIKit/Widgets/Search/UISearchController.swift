/// Owns a search bar, and shows a results view controller over the screen while there is text in it.
///
/// Unlike iOS, it leaves the bar where it is while the search goes on.
open class UISearchController: UIViewController {
    public init(searchResultsController: UIViewController?) {
        results = searchResultsController
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        results = nil
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) {
        results = nil
        super.init(coder: coder)
    }

    public convenience init() { self.init(searchResultsController: nil) }

    open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
    open weak var delegate: (any UISearchControllerDelegate)?
    open var searchBar: UISearchBar { bar }
    open var searchResultsController: UIViewController? { results }
    open var isActive: Bool = false { didSet { if isActive != oldValue { activityDidChange() } } }
    open var obscuresBackgroundDuringPresentation: Bool = false
    open var dimsBackgroundDuringPresentation: Bool {
        get { obscuresBackgroundDuringPresentation }
        set { obscuresBackgroundDuringPresentation = newValue }
    }
    open var hidesNavigationBarDuringPresentation: Bool = true {
        didSet {
            if hidesNavigationBarDuringPresentation {
                RuntimeLog.unsupported("UISearchController.hidesNavigationBarDuringPresentation")
            }
        }
    }
    open var automaticallyShowsCancelButton: Bool = true
    open var automaticallyShowsScopeBar: Bool = true
    open var showsSearchResultsController: Bool = false { didSet { showResults() } }

    open override func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
        guard isActive, presentedViewController == nil else {
            return super.dismiss(animated: flag, completion: completion)
        }
        isActive = false
        completion?()
    }

    open override func viewDidLoad() {
        let tap = UITapGestureRecognizer()
        tap.handler = { [weak self] _ in self?.isActive = false }
        dimming.addGestureRecognizer(tap)
        dimming.backgroundColor = UIColor(white: 0, alpha: 0.2)
        dimming.frame = view.bounds
        dimming.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.addSubview(dimming)
        results.map { Containment.embed($0, in: view, of: self) }
    }

    final func updateResults() {
        showResults()
        searchResultsUpdater?.updateSearchResults(for: self)
    }

    private let results: UIViewController?
    private let dimming: UIView = UIView()
    private lazy var bar: UISearchBar = {
        let bar = UISearchBar(frame: CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: 56))
        (bar.manager, bar.placeholder) = (self, SystemWord.search.text)
        return bar
    }()

    private func activityDidChange() {
        if isActive { delegate?.willPresentSearchController(self) } else { delegate?.willDismissSearchController(self) }
        if automaticallyShowsCancelButton { searchBar.showsCancelButton = isActive }
        if automaticallyShowsScopeBar { searchBar.showsScopeBar = isActive }
        if !isActive {
            searchBar.text = ""
            searchBar.resignFirstResponder()
        }
        updateResults()
        if isActive { delegate?.didPresentSearchController(self) } else { delegate?.didDismissSearchController(self) }
    }

    /// Shows the results over the search bar's view controller, below the bar.
    private func showResults() {
        let hasResults = results != nil && (showsSearchResultsController || searchBar.text?.isEmpty == false)
        let owner = searchBar.nearestController
        guard isActive, hasResults || obscuresBackgroundDuringPresentation,
            let screen = (owner as? UINavigationController)?.topViewController ?? owner
        else {
            guard parent != nil else { return }
            willMove(toParent: nil)
            view.removeFromSuperview()
            return removeFromParent()
        }
        let isNew = parent == nil
        if isNew { screen.addChild(self) }
        var area = screen.view.bounds
        if searchBar.isDescendant(of: screen.view) {
            let barBottom = screen.view.convert(searchBar.bounds, from: searchBar).maxY
            area = area.divided(atDistance: barBottom - area.minY, from: .minYEdge).remainder
        }
        view.frame = area
        results?.view.isHidden = !hasResults
        guard isNew else { return }
        screen.view.addSubview(view)
        didMove(toParent: screen)
    }
}
