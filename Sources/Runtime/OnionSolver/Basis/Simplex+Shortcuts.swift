/// Changes of basis that are safe without an expansion. They keep building and tearing down a layout linear.
extension Simplex {
    /// Lets the row of a new or moved limit into the basis, if it is likely to end there and the way is easy.
    mutating func offerBasis(to index: Int) {
        let limit = limits[index]
        guard !rows[limit.row].isBasic, limit.isRequired || limit.isEquality else { return }
        let value = evaluate(limit.row).value
        let target = rows[limit.row].clamped(value)
        guard limit.isEquality || target != value else { return }
        adopt(limit.row, at: target, overriding: limit.isRequired ? .required : 0)
    }

    /// Makes a row basic at `target` in place of the own row of one of its variables, if one plainly has the room.
    ///
    /// A variable that something at or above `level` keeps in place is left alone.
    private mutating func adopt(_ row: Int, at target: Double, overriding level: Level) {
        let change = target - evaluate(row).value
        var best = none
        var bestRank = (level, 0, 0)
        var index = rows[row].firstEntry
        while index != none {
            let entry = entries[index]
            index = entry.nextInRow
            let own = columns[entry.column].ownRow
            guard rows[own].isBasic, !rows[own].isFixed, abs(entry.coefficient) >= Tolerance.safePivot else { continue }
            let value = rows[own].value + change / entry.coefficient
            guard rows[own].clamped(value) == value else { continue }
            // Positions before sizes and rare variables before common ones: those are what the row is likely to decide.
            let rank = (
                max(strongestPreference(of: own), .probe), columns[entry.column].isNonNegative ? 1 : 0,
                columns[entry.column].entryCount
            )
            if rank <= bestRank { (best, bestRank) = (entry.column, rank) }
        }
        guard best != none, !mayReach(row, from: best) else { return }
        rows[row].value = target
        markSuspect(columns[best].ownRow)
        replaceBasicRow(of: best, with: row)
    }

    /// Gives the variables that dead rows define their own rows back, unless a live row shares a cycle with them.
    mutating func evictDeadRows() {
        walk.begin()
        for row in abandonedRows.items where rows[row].isDead && rows[row].isBasic {
            explore(.downstream, from: rows[row].column)
        }
        var end = walk.order.count
        while let range = walk.takeBlock(before: &end) {
            guard range.allSatisfy({ rows[columns[walk.order[$0]].basicRow].isDead }) else { continue }
            for index in range {
                let own = columns[walk.order[index]].ownRow
                rows[own].value = rows[own].clamped(0)
                replaceBasicRow(of: walk.order[index], with: own)
            }
        }
    }

    mutating func replaceBasicRow(of column: Int, with row: Int) {
        lastMovedRow = none
        let old = columns[column].basicRow
        rows[old].column = none
        rows[old].forgetSpan()
        (rows[row].column, columns[column].basicRow) = (column, row)
        markMoved(row)
        markUnsettled(row)
        markUnsettled(old)
    }

    /// The highest level of a row's optional limits.
    func strongestPreference(of row: Int) -> Level {
        var strongest = Level.free
        var index = rows[row].firstLimit
        while index != none {
            if !limits[index].isRequired { strongest = max(strongest, limits[index].below, limits[index].above) }
            index = limits[index].next
        }
        return strongest
    }

    /// Whether another of the row's variables depends on the column, or a short search cannot rule it out.
    private mutating func mayReach(_ row: Int, from start: Int) -> Bool {
        walk.begin()
        walk.time += 1
        walk.order.append(start)
        columns[start].visit = walk.time
        var budget = 256
        while let column = walk.order.popLast() {
            budget -= columns[column].entryCount
            guard budget >= 0 else { return true }
            var entry = columns[column].firstEntry
            while entry != none {
                if entries[entry].row == row, column != start { return true }
                let next = rows[entries[entry].row].column
                if next != none, columns[next].visit != walk.time {
                    columns[next].visit = walk.time
                    walk.order.append(next)
                }
                entry = entries[entry].nextInColumn
            }
        }
        return false
    }
}
