import OnionTesting
import Testing
import UIKit

@MainActor
struct TableUseTests {
    @Test func `a tap selects a row and deselects the last, and a drag selects nothing`() {
        let phone = TestDevice()
        let screen = phone.show(SampleTable(rows: [40]))
        phone.tap(screen.cell(1))
        phone.tap(screen.cell(4))
        phone.drag(from: CGPoint(x: 100, y: 500), by: CGVector(dx: 0, dy: -40))
        #expect(screen.log == ["select 1", "deselect 1", "select 4"])
        #expect(screen.tableView.visibleCells.filter(\.isSelected) == [screen.cell(4)])
    }

    @Test func `a resting finger highlights its row until it scrolls`() {
        let phone = TestDevice("iphone-14")
        let screen = phone.show(SampleTable(rows: [40]))
        let finger = phone.touchDown(at: CGPoint(x: 100, y: 150)).hold(for: 0.3)
        #expect(screen.cell(2).isHighlighted)
        finger.move(by: CGVector(dx: 0, dy: -30))
        #expect(!screen.cell(2).isHighlighted)
    }

    @Test func `the detail button does not select its row`() throws {
        let phone = TestDevice()
        let screen = SampleTable(rows: [2])
        screen.decorate = { cell, _ in cell.accessoryType = .detailButton }
        phone.tap(try #require(phone.show(screen).cell(1).findView(label: "More Info")))
        #expect(screen.log == ["info 1"])
    }

    @Test func `a batch keeps the cells and the selection of the rows that stay`() {
        let phone = TestDevice()
        let screen = phone.show(SampleTable(style: .plain))
        let (table, kept): (UITableView, _) = (screen.tableView, screen.cell(2))
        phone.tap(kept)
        screen.words = [["new"], ["c", "x", "b"]]
        var isDone = false
        table.performBatchUpdates {
            table.insertSections([0], with: .fade)
            table.deleteRows(at: [IndexPath(row: 0, section: 0)], with: .fade)
            table.moveRow(at: IndexPath(row: 2, section: 0), to: IndexPath(row: 0, section: 1))
            table.insertRows(at: [IndexPath(row: 1, section: 1)], with: .fade)
        } completion: {
            isDone = $0
        }
        phone.settle()
        #expect(screen.shownWords == ["new", "c", "x", "b"])
        #expect(table.indexPath(for: kept) == [1, 0])
        #expect(table.indexPathForSelectedRow == [1, 0])
        #expect(isDone)
    }

    @Test func `an update that the data source does not bear out raises`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                TestDevice().show(SampleTable(rows: [3])).tableView.deleteRows(at: [[0, 0]], with: .none)
            }
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains("Invalid update: invalid number of rows in section 0"))
    }

    @Test func `a swipe shows Delete, which removes the row`() throws {
        let phone = TestDevice("iphone-14")
        let screen = phone.show(EditableTable(style: .plain))
        phone.drag(from: CGPoint(x: 300, y: 110), by: CGVector(dx: -100, dy: 0))
        phone.tap(try #require(screen.view.findView(label: "Delete")))
        #expect(screen.shownWords == ["a", "c"])
        #expect(screen.log == [])
    }

    @Test func `the edit button brings handles that reorder rows`() throws {
        let phone = TestDevice("iphone-14")
        let screen = EditableTable(style: .plain)
        screen.navigationItem.rightBarButtonItem = screen.editButtonItem
        phone.show(UINavigationController(rootViewController: screen))
        phone.tap(try #require(phone.window.findView(label: "Edit")))
        let handle = try #require(screen.cell(0).findView(label: "Reorder")).frameInWindow
        phone.drag(from: CGPoint(x: handle.midX, y: handle.midY), by: CGVector(dx: 0, dy: 88))
        #expect(screen.shownWords == ["b", "c", "a"])
        #expect(screen.editButtonItem.title == "Done")
    }

    @Test func `pulling down refreshes once, and holds the content until it ends`() {
        let phone = TestDevice("iphone-14")
        let (screen, control) = (SampleTable(rows: [3]), UIRefreshControl())
        control.addAction(UIAction { _ in screen.log.append("refresh") }, for: .valueChanged)
        screen.refreshControl = control
        phone.show(screen)
        phone.drag(from: CGPoint(x: 100, y: 300), by: CGVector(dx: 0, dy: 400))
        #expect(screen.log == ["refresh"])
        #expect(screen.cell(0).frameInWindow.minY == 107)
        control.endRefreshing()
        phone.settle()
        #expect(screen.cell(0).frameInWindow.minY == 47)
    }

    @Test func `an action without a colour has its style's`() {
        let action = UIContextualAction(style: .destructive, title: nil) { _, _, _ in }
        action.backgroundColor = nil
        #expect(action.backgroundColor == UIColor.systemRed)
    }
}
