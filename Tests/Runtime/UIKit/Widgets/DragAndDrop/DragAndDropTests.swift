import OnionTesting
import Testing
import UIKit

@MainActor
struct DragAndDropTests {
    private let phone = TestDevice("iphone-14")

    @Test func `text is carried from one view to another`() {
        final class Screen: UIViewController, UIDragInteractionDelegate, UIDropInteractionDelegate {
            var dropped: [String] = []
            func dragInteraction(_: UIDragInteraction, itemsForBeginning: any UIDragSession) -> [UIDragItem] {
                [UIDragItem(itemProvider: NSItemProvider(object: NSString(string: "Fig")))]
            }
            func dropInteraction(_: UIDropInteraction, sessionDidUpdate: any UIDropSession) -> UIDropProposal {
                UIDropProposal(operation: .copy)
            }
            func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
                session.loadObjects(ofClass: NSString.self) { self.dropped = $0.map(\.description) }
            }
        }
        let screen = phone.show(Screen())
        let views = [100, 400].map { UIView(frame: CGRect(x: 0, y: $0, width: 200, height: 100)) }
        views.forEach(screen.view.addSubview)
        views[0].addInteraction(UIDragInteraction(delegate: screen))
        views[1].addInteraction(UIDropInteraction(delegate: screen))
        phone.touchDown(at: views[0].center).hold(for: 1).move(to: views[1].center).lift()
        phone.settle()
        #expect(screen.dropped == ["Fig"] && phone.window.subviews == [screen.view])
    }

    @Test func `a table's row is dragged to a new place`() throws {
        final class List: UITableViewController, UITableViewDragDelegate {
            var rows = ["A", "B", "C"]
            override func tableView(_: UITableView, numberOfRowsInSection: Int) -> Int { rows.count }
            override func tableView(_: UITableView, cellForRowAt: IndexPath) -> UITableViewCell { UITableViewCell() }
            override func tableView(_: UITableView, moveRowAt from: IndexPath, to: IndexPath) {
                rows.insert(rows.remove(at: from.row), at: to.row)
            }
            func tableView(_: UITableView, itemsForBeginning: any UIDragSession, at: IndexPath) -> [UIDragItem] {
                [UIDragItem(itemProvider: NSItemProvider())]
            }
        }
        let list = phone.show(List())
        list.tableView.dragDelegate = list
        phone.touchDown(at: CGPoint(x: 100, y: 47 + 22)).hold(for: 1).move(by: CGVector(dx: 0, dy: 88)).lift()
        phone.settle()
        #expect(list.rows == ["B", "C", "A"])
    }
}
