import OnionTesting
import Testing
import UIKit

@MainActor
struct DiffableTests {
    func snapshot(_ items: [String]) -> NSDiffableDataSourceSnapshot<Int, String> {
        var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
        snapshot.appendSections([0])
        snapshot.appendItems(items)
        return snapshot
    }

    @Test func `a snapshot keeps the order of its edits`() {
        var snapshot = snapshot(["a", "b", "c"])
        snapshot.insertSections([7], beforeSection: 0)
        snapshot.appendItems(["b"], toSection: 7)
        snapshot.moveItem("a", afterItem: "c")
        snapshot.insertItems(["x"], beforeItem: "c")
        #expect(snapshot.itemIdentifiers == ["b", "x", "c", "a"])
        snapshot.deleteSections([7])
        #expect(snapshot.numberOfItems == 3)
    }

    @Test func `a table asks only for the rows that are new or reconfigured`() {
        let phone = TestDevice()
        let table: UITableView = phone.show(UITableViewController(style: .plain)).tableView
        table.register(UITableViewCell.self, forCellReuseIdentifier: "cell")
        var asked: [String] = []
        let source = UITableViewDiffableDataSource<Int, String>(tableView: table) { table, path, item in
            asked.append(item)
            return table.dequeueReusableCell(withIdentifier: "cell", for: path)
        }
        source.apply(snapshot(["a", "b", "c"]))
        phone.settle()
        let kept = table.cellForRow(at: [0, 2])
        var next = snapshot(["c", "d", "a"])
        next.reconfigureItems(["c"])
        source.apply(next)
        #expect(asked == ["a", "b", "c", "c", "d"])
        #expect(table.cellForRow(at: [0, 0]) === kept)
        #expect(source.indexPath(for: "a") == [0, 2])
    }

    @Test func `a registration makes and fills a collection's cells`() {
        final class Cell: UICollectionViewCell { var word = "" }
        let phone = TestDevice()
        let screen = phone.show(UICollectionViewController(collectionViewLayout: UICollectionViewFlowLayout()))
        let registration = UICollectionView.CellRegistration<Cell, String> { cell, _, word in cell.word = word }
        let source = UICollectionViewDiffableDataSource<Int, String>(collectionView: screen.collectionView) {
            $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
        }
        for words in [["a", "b"], ["b", "c", "a"], []] {
            source.apply(snapshot(words))
            phone.settle()
            #expect(screen.collectionView.visibleCells.map { ($0 as? Cell)?.word } == words)
        }
    }
}
