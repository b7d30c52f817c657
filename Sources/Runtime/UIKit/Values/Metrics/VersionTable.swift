/// A value for each version of iOS: one row up to iOS 18, and one from iOS 26, when the design changed.
///
/// Each widget's metrics are a struct in this folder with such a table, so no widget compares version numbers.
///
///     let size = SwitchMetrics.table[traitCollection].size
package struct VersionTable<Row: Sendable>: Sendable {
    private let upTo18: Row
    private let from26: Row
    /// Newest first.
    private var olderRows: [(before: Int, row: Row)] = []

    package init(upTo18: Row, from26: Row) {
        self.upTo18 = upTo18
        self.from26 = from26
    }

    /// Adds a row for the versions before `version`, as a change to the oldest row so far. The canvas of a storyboard
    /// that an old Xcode saved has the metrics of that Xcode's iOS.
    func before(_ version: Int, _ change: (inout Row) -> Void) -> VersionTable {
        var row = olderRows.last?.row ?? upTo18
        change(&row)
        var table = self
        table.olderRows.append((version, row))
        return table
    }

    subscript(version version: Int) -> Row {
        version >= 26 ? from26 : olderRows.last { version < $0.before }?.row ?? upTo18
    }

    package subscript(traits: UITraitCollection) -> Row { self[version: traits.system] }
}
