import OnionDocuments

/// What a view controller remembers of the storyboard or xib that it came from.
@MainActor
struct DocumentState {
    var source: SceneSource?
    var storyboard: UIStoryboard?
    var nibName: String?
    var nibBundle: Bundle?
    /// The scene's other top-level objects, which live as long as its view controller.
    var topLevelObjects: [AnyObject] = []
    /// The embed segues of the view that is loading.
    var dueEmbeds: [Element] = []
}

extension UIViewController {
    open var nibName: String? { effectiveNibName }
    open var nibBundle: Bundle? { documentState.nibBundle }
    open var storyboard: UIStoryboard? { documentState.storyboard }

    /// The xib that was named, or the one that has the name of the class.
    final var effectiveNibName: String? {
        guard documentState.nibName == nil, viewLoader == nil else { return documentState.nibName }
        return BundledDocuments.nibName(for: type(of: self), in: nibBundle ?? .main)
    }

    /// Runs between `loadView` and `viewDidLoad`.
    final func performEmbedSegues() {
        for segue in exchange(&documentState.dueEmbeds, with: []) {
            StoredSegue(segue, from: self)?.performIfAllowed(sender: self)
        }
    }

    /// Loads the view from the storyboard or the xib. Returns false if there is neither.
    final func loadStoredView() -> Bool {
        if let viewLoader {
            viewLoader(self)
        } else if let nibName {
            loadView(fromNib: nibName)
        } else {
            return false
        }
        return true
    }

    private func loadView(fromNib name: String) {
        _ = UINib(nibName: name, bundle: nibBundle).instantiate(withOwner: self)
        guard !isViewLoaded else { return }
        RuntimeLog.raise(
            "NSInternalInconsistencyException",
            reason: "-[\(type(of: self)) _loadViewFromNibNamed:bundle:] loaded the \"\(name)\" nib but the view outlet "
                + "was not set.")
    }
}
