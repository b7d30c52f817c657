/// The tiler of a table view or a collection view.
@preconcurrency @MainActor
protocol ListPresenter: AnyObject {
    /// Asks the data source.
    func currentCounts() -> ListCounts
    /// Called after the counts change. A nil mapping means a full reload.
    func dataDidChange(_ mapping: ListMapping?)
}

/// The counts that a list last got from its data source, and the batch update in progress.
@MainActor
final class ListData {
    weak var presenter: (any ListPresenter)?
    /// Whether the data source has not been asked since it was set.
    var isStale: Bool = true

    /// Grows with each change, so that a caller can tell whether the app has updated the list itself.
    private(set) var version: Int = 0
    let animator: ListAnimator = ListAnimator()

    private let noun: String
    private var known: ListCounts = ListCounts()
    private var batch: ListUpdates = ListUpdates()
    private var depth: Int = 0
    private var reloadsAfterBatch: Bool = false
    private var isCallingOverride: Bool = false

    init(noun: String) { self.noun = noun }

    var isUpdating: Bool { depth > 0 }

    var counts: ListCounts {
        loadIfNeeded()
        return known
    }

    func loadIfNeeded() { if isStale { reload() } }

    func reload() {
        reloadsAfterBatch = isUpdating && !isStale
        if !reloadsAfterBatch { apply(nil) }
    }

    func beginUpdates() { depth += 1 }

    func endUpdates() {
        guard depth > 0 else { return }
        depth -= 1
        guard depth == 0, let presenter else { return }
        let updates = exchange(&batch, with: ListUpdates())
        // A list that hasn't loaded its data yet has nothing to update.
        guard !isStale else { return }
        guard !exchange(&reloadsAfterBatch, with: false) else { return apply(nil) }
        let new = presenter.currentCounts()
        let mapping = updates.mapping(from: known, to: new, noun: noun)
        known = new
        version += 1
        presenter.dataDidChange(mapping)
    }

    func update(_ change: (inout ListUpdates) -> Void) {
        beginUpdates()
        change(&batch)
        endUpdates()
    }

    /// Shows a move that the user made, which `tell` passes to the data source. Returns whether that took it.
    func move(from start: IndexPath, to end: IndexPath, telling tell: () -> Void?) -> Bool {
        let before = version
        guard OptionalMethodProbe.reaches(tell) else { return false }
        if version == before { update { $0.items.moved[start] = end } }
        return true
    }

    func performBatch(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?) {
        // A batch nested in `updates` must reach the override again.
        let wasCallingOverride = exchange(&isCallingOverride, with: false)
        defer { isCallingOverride = wasCallingOverride }
        beginUpdates()
        updates?()
        endUpdates()
        if let completion { animator.afterAnimations { completion(true) } }
    }

    /// Passes a non-escaping closure on to the overridable `performBatchUpdates`.
    ///
    /// UIKit's closure is both optional and non-escaping, which Swift cannot declare, so the lists have an overload for
    /// each. An override that passes a closure literal to `super` gets the non-escaping overload too, and must not be
    /// called again.
    func performBatch(
        _ updates: () -> Void, completion: ((Bool) -> Void)?,
        through overridable: ((() -> Void)?, ((Bool) -> Void)?) -> Void
    ) {
        withoutActuallyEscaping(updates) { updates in
            guard !isCallingOverride else { return performBatch(updates, completion: completion) }
            isCallingOverride = true
            defer { isCallingOverride = false }
            overridable(updates, completion)
        }
    }

    /// Applies the difference that a diffable data source has computed.
    func apply(_ mapping: ListMapping?) {
        guard let presenter else { return }
        let wasStale = exchange(&isStale, with: false)
        known = presenter.currentCounts()
        version += 1
        presenter.dataDidChange(wasStale ? nil : mapping)
    }
}
