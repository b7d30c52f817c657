/// A view controller whose view is a table, of which it is the data source and the delegate.
///
/// The generator adds the other optional methods of those protocols, for subclasses to override.
open class UITableViewController: UIViewController, UITableViewDataSource, UITableViewDelegate {
    public init(style: UITableView.Style) {
        tableStyle = style
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init() { self.init(nibName: nil, bundle: nil) }

    open var tableView: UITableView! {
        get { view as? UITableView ?? table }
        set { view = newValue }
    }
    open var clearsSelectionOnViewWillAppear: Bool = true
    open var refreshControl: UIRefreshControl? {
        get { table.map(\.refreshControl) ?? waitingRefreshControl }
        set { if let table { table.refreshControl = newValue } else { waitingRefreshControl = newValue } }
    }

    open override var view: UIView! {
        get { super.view }
        set {
            super.view = newValue
            (newValue as? UITableView).map(adopt)
        }
    }

    open override func loadView() {
        guard viewLoader == nil, nibName == nil else { return super.loadView() }
        view = UITableView(frame: UIScreen.main.bounds, style: tableStyle)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        if clearsSelectionOnViewWillAppear { table?.selection.select(nil, animated: animated) }
    }

    open override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        tableView?.setEditing(editing, animated: animated)
    }

    // MARK: Data source

    open func numberOfSections(in tableView: UITableView) -> Int {
        tableView.storedContent?.numberOfSections(in: tableView) ?? 1
    }
    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        tableView.storedContent?.tableView(tableView, numberOfRowsInSection: section) ?? 0
    }
    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        guard let content = tableView.storedContent else {
            RuntimeLog.raise(
                ListUpdates.inconsistency,
                reason: "UITableView failed to obtain a cell from its dataSource (\(type(of: self)))")
        }
        return content.tableView(tableView, cellForRowAt: indexPath)
    }
    open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        tableView.storedContent?.tableView(tableView, titleForHeaderInSection: section)
    }
    open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? {
        tableView.storedContent?.tableView(tableView, titleForFooterInSection: section)
    }

    // MARK: Delegate

    open func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        tableView.storedContent?.height(at: indexPath) ?? tableView.rowHeight
    }

    private var tableStyle: UITableView.Style = .plain
    private weak var table: UITableView?
    private var waitingRefreshControl: UIRefreshControl?
    private var keyboardAvoidance: KeyboardAvoidance?

    private func adopt(_ table: UITableView) {
        self.table = table
        if table.dataSource == nil { table.dataSource = self }
        if table.tableDelegate == nil { table.delegate = self }
        if let control = waitingRefreshControl.take() { table.refreshControl = control }
        keyboardAvoidance = KeyboardAvoidance(for: table)
    }
}
