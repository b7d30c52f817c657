import Observation

/// What lasts of a view for as long as it keeps its identity. It turns the view into elements, which are laid out.
@MainActor
class Node {
    private static var count: Int = 0

    /// A parent's is lower than its children's.
    let serial: Int
    weak var slot: Slot?
    var environment: EnvironmentValues = EnvironmentValues()
    /// Not nil while it is out of date.
    var dueTransaction: Transaction?

    /// Whether it runs code that may read state.
    private(set) var readsState: Bool = false

    private var cachedElements: [Element]?

    init() {
        Self.count += 1
        serial = Self.count
    }

    /// Takes a new value of its view, which is always of the same type.
    func update(_ view: some View, in environment: EnvironmentValues) {}
    /// Brings all that it holds up to date.
    func refresh() {}
    func makeElements() -> [Element] { [] }

    final var elements: [Element] {
        if let cachedElements { return cachedElements }
        let elements = makeElements()
        cachedElements = elements
        return elements
    }

    /// False once it, or a node above it, has been replaced.
    final var isAlive: Bool { slot?.holds(self) == true }

    final func refreshNow() {
        dueTransaction = nil
        refresh()
    }

    final func elementsDidChange() {
        if exchange(&cachedElements, with: nil) != nil { slot?.onChange() }
    }

    /// A slot for a child whose elements are among its own.
    final func makeSlot() -> Slot { Slot(owner: self) { [weak self] in self?.elementsDidChange() } }

    final func invalidate() {
        let wasDue = dueTransaction != nil
        if dueTransaction?.animation == nil { dueTransaction = Graph.transaction }
        guard !wasDue else { return }
        Graph.schedule(self)
        environment.host?.setNeedsLayout()
    }

    /// Runs the app's code, and has the node refreshed when any state that it has read changes.
    final func track<Result>(_ body: () -> Result) -> Result {
        readsState = true
        let outer = exchange(&Graph.reader, with: self)
        defer { Graph.reader = outer }
        return withObservationTracking(body) { [weak self] in Graph.onMainThread { [weak self] in self?.invalidate() } }
    }
}

/// A node that keeps the latest value of its view.
class ViewNode<Shown: View>: Node {
    private var latest: Shown?

    var view: Shown { latest.unsafelyUnwrapped }

    override func update(_ view: some View, in environment: EnvironmentValues) {
        latest = .some(view as! Shown)
        self.environment = environment
        refreshNow()
    }
}
