/// The state of a dual simplex method over rows with piecewise linear costs. `docs/solver.md` explains the method.
///
/// Between calls the variables satisfy every required limit. After `optimize()` every row's force is also a slope of
/// its cost at its value, and the forces on each variable cancel, which proves the values optimal.
struct Simplex: ~Copyable {
    var columns: Pool<Column> = Pool()
    var rows: Pool<Row> = Pool()
    var entries: Pool<Entry> = Pool()
    var limits: Pool<Limit> = Pool()
    /// Each row's dual value.
    var forces: List<Cost> = List()

    // Work that is still to do. Nothing ever scans the whole system, so the cost follows what changed.
    /// Basic rows whose values have not yet been passed on to the variables.
    var movedRows: List<Int> = List()
    /// Rows outside the basis that may be out of range.
    var suspectRows: List<Int> = List()
    /// Rows whose force may no longer suit their value.
    var unsettledRows: List<Int> = List()
    /// Rows that lost their last limit.
    var abandonedRows: List<Int> = List()
    var changedColumns: List<Int> = List()
    var retiredColumns: List<Int> = List()
    /// Changes of force that the basic rows have yet to balance.
    var imbalances: List<Imbalance> = List()
    /// Whether a step had factors of such different sizes that the updated forces cannot be trusted.
    var forcesMayHaveDrifted: Bool = false

    /// The last row that moved alone, and the columns downstream of it in order. Any change of the basis forgets it.
    /// A resize or an animation moves one row over and over, and so needs only one walk.
    var lastMovedRow: Int = none
    var lastMovedColumns: List<Int> = List()

    // Scratch space, kept so that a step allocates nothing.
    var terms: List<Weighted> = List()
    var walk: Walk = Walk()
    var block: BlockSystem = BlockSystem()
    /// The result of `express`: basic rows and their factors.
    var expansion: List<Weighted> = List()
    var violations: List<Violation> = List()
    var offers: List<Offer> = List()
    var offerQueue: List<Int> = List()

    @inline(__always)
    mutating func markMoved(_ row: Int) {
        guard !rows[row].isMoved else { return }
        rows[row].isMoved = true
        movedRows.append(row)
    }

    @inline(__always)
    mutating func markSuspect(_ row: Int) {
        guard !rows[row].isSuspect else { return }
        rows[row].isSuspect = true
        suspectRows.append(row)
    }

    @inline(__always)
    mutating func markUnsettled(_ row: Int) {
        guard !rows[row].isUnsettled else { return }
        rows[row].isUnsettled = true
        unsettledRows.append(row)
    }

    /// Holds a basic row at a value. The variables follow at the next `propagate()`.
    @inline(__always)
    mutating func hold(_ row: Int, at value: Double) {
        guard rows[row].value != value else { return }
        rows[row].value = value
        markMoved(row)
    }

    /// Makes the current values the visible ones, and names the variables for which that is a change.
    @inline(__always)
    mutating func publish(_ didChange: (Variable) -> Void) {
        for column in changedColumns.items {
            columns[column].isChanged = false
            let value = abs(columns[column].value) < Tolerance.change ? 0 : columns[column].value
            guard !columns[column].isRetired, abs(value - columns[column].published) >= Tolerance.change else {
                continue
            }
            columns[column].published = value
            didChange(Variable(index: column))
        }
        changedColumns.truncate()
    }
}
