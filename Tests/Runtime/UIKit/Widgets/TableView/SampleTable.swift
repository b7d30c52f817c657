import OnionTesting
import UIKit

/// A table of words that notes what its delegate hears.
class SampleTable: UITableViewController {
    final class Cell: UITableViewCell {
        nonisolated(unsafe) static var made: Int = 0

        override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
            super.init(style: .subtitle, reuseIdentifier: reuseIdentifier)
            Self.made += 1
        }

        required init?(coder: NSCoder) { nil }
    }

    var words: [[String]] = [["a", "b", "c"]]
    var hasTitles = false
    var log: [String] = []
    var decorate: (UITableViewCell, IndexPath) -> Void = { _, _ in }

    var shownWords: [String] { tableView.visibleCells.compactMap { $0.textLabel?.text } }

    convenience init(_ style: UITableView.Style = .plain, rows: [Int]) {
        self.init(style: style)
        words = rows.enumerated().map { section, count in (0..<count).map { "\(section).\($0)" } }
    }

    func cell(_ row: Int, in section: Int = 0) -> UITableViewCell {
        tableView.cellForRow(at: IndexPath(row: row, section: section)) ?? UITableViewCell()
    }

    override func viewDidLoad() { tableView.register(Cell.self, forCellReuseIdentifier: "word") }

    override func numberOfSections(in tableView: UITableView) -> Int { words.count }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        words[section].count
    }

    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        hasTitles ? "Part \(section)" : nil
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "word", for: indexPath)
        cell.textLabel?.text = words[indexPath.section][indexPath.row]
        decorate(cell, indexPath)
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        log.append("select \(indexPath.row)")
    }

    override func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath) {
        log.append("deselect \(indexPath.row)")
    }

    override func tableView(_ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath) {
        log.append("info \(indexPath.row)")
    }
}

final class EditableTable: SampleTable {
    override func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { true }
    override func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { true }

    override func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {
        words[0].remove(at: indexPath.row)
        tableView.deleteRows(at: [indexPath], with: .automatic)
    }

    override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
        words[0].insert(words[0].remove(at: source.row), at: destination.row)
    }
}
