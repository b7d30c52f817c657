import OnionSolver

/// Auto Layout for one tree of views.
///
/// The tree's root owns it. Changes are only noted as they come, and `solve()` works through them, so that the cost
/// follows what changed. An item has variables only once a constraint or its own content concerns it.
@MainActor
final class LayoutEngine {
    /// What decides the size of the root.
    enum RootSize {
        /// Its bounds, or its constraints if it does not translate its autoresizing mask.
        case own
        /// Its constraints, and a pull towards a target.
        case fitting(CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority)
    }

    private(set) weak var root: UIView?
    let rootSize: RootSize
    let book: RuleBook = RuleBook()
    /// Text that ended up narrower than the room it was given, and so cannot notice when that room grows.
    var shrunkText: [ItemRecord] = []

    private var records: [ObjectIdentifier: ItemRecord] = [:]
    private var recordsByVariable: [Variable: ItemRecord] = [:]
    private var rules: [ObjectIdentifier: Rule] = [:]
    private var staleRecords: [ItemRecord] = []
    private var staleConstraints: [NSLayoutConstraint] = []
    private var arrivals: [UIView] = []
    private var hasSeenRoot: Bool = false

    var needsSolving: Bool {
        !hasSeenRoot || book.hasChanges || !arrivals.isEmpty || !staleRecords.isEmpty || !staleConstraints.isEmpty
    }

    init(root: UIView, size: RootSize = .own) {
        self.root = root
        rootSize = size
    }

    // MARK: Noting changes

    /// Notes a subtree that joined the tree.
    func adopt(_ view: UIView) { arrivals.append(view) }

    /// Notes a constraint that was activated or changed.
    func invalidate(_ constraint: NSLayoutConstraint) { staleConstraints.append(constraint) }

    /// Notes that something from which an item's implied rules follow has changed.
    func invalidate(_ item: LayoutItem) {
        guard let record = existingRecord(for: item) else {
            if let view = item.view, view.sizesItself { _ = self.record(for: item) }
            return
        }
        if !exchange(&record.isStale, with: true) { staleRecords.append(record) }
    }

    func uninstall(_ constraint: NSLayoutConstraint) {
        if let rule = rules.removeValue(forKey: ObjectIdentifier(constraint)) { book.remove(rule) }
    }

    /// Forgets items that leave the tree. The constraints that tie them to the rest must be inactive by now.
    func evict(_ items: [LayoutItem]) {
        for item in items { item.view?.heldConstraints.ordered.forEach(uninstall) }
        let leaving = items.compactMap { records.removeValue(forKey: ObjectIdentifier($0)) }
        for record in leaving {
            record.isEvicted = true
            record.impliedRules.forEach(book.remove)
            for constraint in record.dependents.ordered {
                uninstall(constraint)
                invalidate(constraint)
            }
        }
        for record in leaving {
            for variable in record.rectVariables + (record.offset.map { [$0.x, $0.y] } ?? []) {
                recordsByVariable[variable] = nil
                book.solver.removeVariable(variable)
            }
        }
        let views = Set(items.compactMap { $0.view.map(ObjectIdentifier.init) })
        arrivals.removeAll { views.contains(ObjectIdentifier($0)) }
    }

    // MARK: Records

    func existingRecord(for item: LayoutItem) -> ItemRecord? { records[ObjectIdentifier(item)] }

    func record(for item: LayoutItem) -> ItemRecord {
        if let record = existingRecord(for: item) { return record }
        let record = ItemRecord(item: item, solver: book.solver)
        records[ObjectIdentifier(item)] = record
        for variable in record.rectVariables { recordsByVariable[variable] = record }
        invalidate(item)
        return record
    }

    func isAmbiguous(_ item: LayoutItem) -> Bool { !undeterminedAttributes(of: item).isEmpty }

    /// Those of the item's left, top, width and height for which the constraints allow more than one value.
    func undeterminedAttributes(of item: LayoutItem) -> [NSLayoutConstraint.Attribute] {
        let all: [NSLayoutConstraint.Attribute] = [.left, .top, .width, .height]
        guard let record = existingRecord(for: item) else {
            let isFree =
                item.view.map { !$0.translatesAutoresizingMaskIntoConstraints && $0 !== root }
                ?? (item.guide?.definition == nil)
            return isFree ? all : []
        }
        return zip(all, record.rectVariables).filter { !book.solver.isDetermined($1) }.map(\.0)
    }

    // MARK: Solving

    /// Works through the noted changes, and returns the records whose rectangle is new.
    @discardableResult
    func solve() -> [ItemRecord] {
        guard needsSolving else { return [] }
        var touched = translateChanges()
        touched += solveRules()
        touched += wrapText(after: touched)
        return touched.filter { record in
            let rect = record.rect(in: book.solver)
            return exchange(&record.solution, with: rect) != rect
        }
    }

    /// Solves the rules as they stand, and returns the records of the variables that changed, perhaps repeated.
    func solveRules() -> [ItemRecord] { book.solve().compactMap { recordsByVariable[$0] } }

    /// Turns the noted changes into rules, and returns the records that were refreshed.
    private func translateChanges() -> [ItemRecord] {
        if !exchange(&hasSeenRoot, with: true), let root {
            arrivals = [root]
            if case .fitting = rootSize { _ = record(for: root.layoutItem) }
        }
        for view in exchange(&arrivals, with: []) {
            view.forEachInSubtree { view in
                invalidate(view.layoutItem)
                staleConstraints += view.heldConstraints.ordered
            }
        }
        var refreshed: [ItemRecord] = []
        // Either kind of work can give rise to the other.
        while !staleRecords.isEmpty || !staleConstraints.isEmpty {
            for record in exchange(&staleRecords, with: []) where !record.isEvicted {
                record.isStale = false
                record.wrapping = nil
                refreshImpliedRules(of: record)
                staleConstraints += exchange(&record.dependents, with: ConstraintSet()).ordered
                refreshed.append(record)
            }
            exchange(&staleConstraints, with: []).forEach(install)
        }
        return refreshed
    }

    private func install(_ constraint: NSLayoutConstraint) {
        guard let root, constraint.holder?.isDescendant(of: root) == true, let equation = equation(for: constraint)
        else { return }
        if let rule = rules[ObjectIdentifier(constraint)] { return book.update(rule, to: equation) }
        let rule = Rule(equation, from: .constraint(constraint))
        rules[ObjectIdentifier(constraint)] = rule
        book.insert(rule)
    }
}
