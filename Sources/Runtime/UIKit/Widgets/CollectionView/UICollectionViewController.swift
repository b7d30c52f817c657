/// A view controller whose view is filled by a collection view, of which it is the data source and the delegate.
///
/// The generator adds the optional methods of those protocols, for subclasses to override.
open class UICollectionViewController: UIViewController, UICollectionViewDataSource, UICollectionViewDelegate {
    public init(collectionViewLayout layout: UICollectionViewLayout) {
        firstLayout = layout
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init() { self.init(nibName: nil, bundle: nil) }

    open var collectionView: UICollectionView! {
        get {
            if !isLoadingView { loadViewIfNeeded() }
            return collection
        }
        set { adopt(newValue) }
    }
    open var collectionViewLayout: UICollectionViewLayout { firstLayout ?? collectionView.collectionViewLayout }
    open var clearsSelectionOnViewWillAppear: Bool = true
    open var installsStandardGestureForInteractiveMovement: Bool = true

    /// A collection view that is given as the view is wrapped in a plain one, as on iOS.
    open override var view: UIView! {
        get { super.view }
        set { if let given = newValue as? UICollectionView { adopt(given) } else { super.view = newValue } }
    }

    open override func loadView() {
        guard viewLoader == nil, nibName == nil else { return super.loadView() }
        adopt(
            firstLayout.map { UICollectionView(frame: UIScreen.main.bounds, collectionViewLayout: $0) }
                ?? UICollectionView())
    }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        if clearsSelectionOnViewWillAppear { collection?.selection.select(nil, animated: animated) }
    }

    open override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        collectionView?.isEditing = editing
    }

    // MARK: Data source

    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 0 }
    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        RuntimeLog.raise(
            ListUpdates.inconsistency,
            reason: "\(type(of: self)) did not return a valid cell from collectionView(_:cellForItemAt:)")
    }

    private var firstLayout: UICollectionViewLayout?
    private var collection: UICollectionView?
    private var keyboardAvoidance: KeyboardAvoidance?

    private func adopt(_ new: UICollectionView?) {
        exchange(&collection, with: new)?.removeFromSuperview()
        guard let new else { return }
        let wrapper = viewIfLoaded ?? UIView(frame: new.bounds.isEmpty ? UIScreen.main.bounds : new.bounds)
        new.frame = wrapper.bounds
        new.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        wrapper.autoresizingMask = new.autoresizingMask
        wrapper.insertSubview(new, at: 0)
        super.view = wrapper
        if new.dataSource == nil { new.dataSource = self }
        if (new as UIScrollView).delegate == nil { new.delegate = self }
        keyboardAvoidance = KeyboardAvoidance(for: new)
        let hold = HoldGestureRecognizer { [weak self, unowned new] point in
            // Whether a data source moves items is known only where it says so.
            guard self?.installsStandardGestureForInteractiveMovement == true, new.dragDelegate == nil,
                let path = new.indexPathForItem(at: point), new.source?.collectionView(new, canMoveItemAt: path) == true
            else { return false }
            return new.movement.begin(at: path)
        } handler: { [unowned new] in
            if $0.state == .changed { MenuOverlay.current?.close() }
            if $0.state != .began { new.movement.follow($0, keepingColumn: false) }
        }
        hold.move(to: new)
    }
}
