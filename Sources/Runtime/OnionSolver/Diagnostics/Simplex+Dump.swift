/// A readable picture of the state.
extension Simplex {
    /// One line for each row, such as `r2: v0 + v1 = 100.0, defines v1 | c2 == 100.0 @1000.0 | force -1.0 @750.0`.
    func dump() -> String {
        (0..<rows.count).filter { rows[$0].firstEntry != none || !rows[$0].isDead }.map { row in
            let state =
                rows[row].isBasic ? "\(rows[row].value), defines v\(rows[row].column)" : "\(evaluate(row).value)"
            let parts = [
                "r\(row): \(describeTerms(of: row)) = \(state)", describeLimits(of: row), describeForce(of: row),
            ]
            return parts.filter { !$0.isEmpty }.joined(separator: " | ")
        }.joined(separator: "\n")
    }

    private func describeTerms(of row: Int) -> String {
        var text = ""
        var entry = rows[row].firstEntry
        while entry != none {
            let coefficient = entries[entry].coefficient
            if !text.isEmpty { text += coefficient < 0 ? " - " : " + " }
            text += (abs(coefficient) == 1 ? "" : "\(abs(coefficient)) ") + "v\(entries[entry].column)"
            entry = entries[entry].nextInRow
        }
        return text.isEmpty ? "0" : text
    }

    private func describeLimits(of row: Int) -> String {
        var parts: [String] = []
        var index = rows[row].firstLimit
        while index != none {
            let limit = limits[index]
            if !limit.isImplicit {
                let relation = limit.isEquality ? "==" : limit.above < limit.below ? ">=" : "<="
                parts.append("c\(index) \(relation) \(limit.position) @\(max(limit.below, limit.above))")
            } else if limit.isRequired {
                parts.append(">= 0")
            }
            index = limit.next
        }
        return parts.joined(separator: ", ")
    }

    private func describeForce(of row: Int) -> String {
        let parts = (0..<forces[row].count).map { "\(forces[row][$0].amount) @\(forces[row][$0].level)" }
        return parts.isEmpty ? "" : "force " + parts.joined(separator: ", ")
    }
}
