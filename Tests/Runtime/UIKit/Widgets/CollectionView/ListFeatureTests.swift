import OnionTesting
import Testing
import UIKit

@MainActor
struct ListFeatureTests {
    @MainActor private final class Screen {
        let phone = TestDevice("iphone-14")
        let list: UICollectionView
        let source: UICollectionViewDiffableDataSource<Int, String>

        init(
            accessories: [UICellAccessory] = [],
            configure: (inout UICollectionLayoutListConfiguration) -> Void = { _ in }
        ) {
            var configuration = UICollectionLayoutListConfiguration(appearance: .plain)
            configure(&configuration)
            let controller = UICollectionViewController(
                collectionViewLayout: UICollectionViewCompositionalLayout.list(using: configuration))
            list = controller.collectionView
            let row = UICollectionView.CellRegistration<UICollectionViewListCell, String> { cell, _, name in
                var content = cell.defaultContentConfiguration()
                content.text = name
                (cell.contentConfiguration, cell.accessories) = (content, accessories)
            }
            source = UICollectionViewDiffableDataSource(collectionView: list) {
                $0.dequeueConfiguredReusableCell(using: row, for: $1, item: $2)
            }
            phone.show(controller)
            show(["A", "B", "C"], animated: false)
            phone.settle()
        }

        var items: [String] { source.snapshot().itemIdentifiers }
        func cell(_ row: Int) throws -> UICollectionViewCell { try #require(list.cellForItem(at: [0, row])) }

        func show(_ items: [String], animated: Bool) {
            var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
            snapshot.appendSections([0])
            snapshot.appendItems(items)
            source.apply(snapshot, animatingDifferences: animated)
        }
    }

    @Test func `a row slides into the place of a deleted one`() throws {
        let screen = Screen()
        let (last, from, to) = try (screen.cell(2), screen.cell(2).frame.minY, screen.cell(1).frame.minY)
        screen.show(["A", "C"], animated: true)
        screen.phone.advance(by: 0.1)
        let shown = try #require(last.layer.presentation()).frame.minY
        #expect(shown > to && shown < from)
        screen.phone.settle()
        #expect(try screen.cell(1) === last && last.frame.minY == to && screen.list.visibleCells.count == 2)
    }

    @Test func `an outline opens when its header is tapped`() throws {
        let screen = Screen(accessories: [.outlineDisclosure(options: .init(style: .header))])
        var section = NSDiffableDataSourceSectionSnapshot<String>()
        section.append(["Fruit", "Nuts"])
        section.append(["Fig", "Pear"], to: "Fruit")
        screen.source.apply(section, to: 0, animatingDifferences: false)
        screen.phone.settle()
        #expect(screen.items == ["Fruit", "Nuts"])
        screen.phone.tap(try screen.cell(0))
        #expect(screen.items == ["Fruit", "Fig", "Pear", "Nuts"] && screen.source.snapshot(for: 0).isExpanded("Fruit"))
        #expect(
            try screen.cell(1) is UICollectionViewListCell
                && (screen.cell(1) as? UICollectionViewListCell)?.indentationLevel == 1)
    }

    @Test func `a swipe shows a row's actions`() throws {
        var deleted: [IndexPath] = []
        let screen = Screen { configuration in
            configuration.trailingSwipeActionsConfigurationProvider = { path in
                let delete = UIContextualAction(style: .destructive, title: "Delete") { _, _, done in
                    deleted.append(path)
                    done(true)
                }
                return UISwipeActionsConfiguration(actions: [delete])
            }
        }
        screen.phone.drag(
            from: CGPoint(x: 300, y: try screen.cell(1).frameInWindow.midY), by: CGVector(dx: -120, dy: 0))
        screen.phone.tap(try #require(screen.list.findView(label: "Delete")))
        #expect(deleted == [[0, 1]] && screen.phone.warnings == [])
    }

    @Test func `interactive movement reorders the data source`() throws {
        let screen = Screen()
        var final: [String] = []
        screen.source.reorderingHandlers.canReorderItem = { _ in true }
        screen.source.reorderingHandlers.didReorder = { final = $0.finalSnapshot.itemIdentifiers }
        let target = try screen.cell(2).center
        #expect(screen.list.beginInteractiveMovementForItem(at: [0, 0]))
        screen.list.updateInteractiveMovementTargetPosition(target)
        screen.list.endInteractiveMovement()
        screen.phone.settle()
        #expect(screen.items == ["B", "C", "A"] && final == screen.items)
    }

    @Test func `a registration that is made while dequeuing raises`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let screen = Screen()
                let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: screen.list) {
                    list, path, item in
                    let late = UICollectionView.CellRegistration<UICollectionViewListCell, Int> { _, _, _ in }
                    return list.dequeueConfiguredReusableCell(using: late, for: path, item: item)
                }
                var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
                snapshot.appendSections([0])
                snapshot.appendItems([1, 2])
                source.applySnapshotUsingReloadData(snapshot)
                screen.phone.settle()
            }
        }
        #expect(reason(result).contains("registration that was created inside"))
    }

    @Test func `an empty state covers its screen while it is set`() {
        let phone = TestDevice("iphone-14")
        let screen = phone.show(UIViewController())
        var empty = UIContentUnavailableConfiguration.empty()
        empty.text = "No Orders"
        screen.contentUnavailableConfiguration = empty
        phone.settle()
        #expect(screen.view.findView(label: "No Orders").map { abs($0.frameInWindow.midX - 195) < 0.5 } == true)
        screen.contentUnavailableConfiguration = nil
        phone.settle()
        #expect(screen.view.findView(label: "No Orders") == nil)
    }
}
