/// The sections that a storyboard holds for a table: its static cells, or one of each prototype where there is no code.
@MainActor
final class StoredTableContent: NSObject, UITableViewDataSource {
    struct Section {
        var header: String?
        var footer: String?
        /// A row without a height has the table's.
        var rows: [(cell: UITableViewCell, height: CGFloat?)]
    }

    private let sections: [Section]

    init(_ sections: [Section]) { self.sections = sections }

    func height(at path: IndexPath) -> CGFloat? { row(at: path)?.height }

    func numberOfSections(in tableView: UITableView) -> Int { sections.count }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        self[section]?.rows.count ?? 0
    }

    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { self[section]?.header }

    func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { self[section]?.footer }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        guard let row = row(at: indexPath) else {
            RuntimeLog.raise("NSRangeException", reason: "The static table has no row at \(indexPath).")
        }
        return row.cell
    }

    private subscript(section: Int) -> Section? { sections.indices.contains(section) ? sections[section] : nil }

    private func row(at path: IndexPath) -> (cell: UITableViewCell, height: CGFloat?)? {
        self[path.section].flatMap { $0.rows.indices.contains(path.row) ? $0.rows[path.row] : nil }
    }
}
