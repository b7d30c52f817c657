import OnionTesting
import Testing
import UIKit

@MainActor
struct WidgetOverrideTests {
    @Test func `a colour's class properties and drawing methods can be overridden`() {
        final class Brand: UIColor, @unchecked Sendable {
            var fills = 0
            override class var label: UIColor { .red }
            override func setFill() { fills += 1 }
        }
        let color = Brand()
        (color as UIColor).set()
        #expect(color.fills == 1)
        #expect((Brand.self as UIColor.Type).label === UIColor.red)
    }

    @Test func `a subclass of an image or a text position can use its superclass's initializers`() {
        final class Icon: UIImage, @unchecked Sendable {}
        final class Position: UITextPosition {
            let index: Int
            init(index: Int) {
                self.index = index
                super.init()
            }
        }
        #expect(Icon(systemName: "plus")?.isSymbolImage == true)
        #expect(Position(index: 3).index == 3)
    }

    @Test func `a table view controller sets the refresh control through its table's property`() {
        final class Table: UITableView {
            var changes = 0
            override var refreshControl: UIRefreshControl? { didSet { changes += 1 } }
        }
        _ = TestDevice()
        let table = Table()
        let controller = UITableViewController()
        controller.tableView = table
        controller.refreshControl = UIRefreshControl()
        #expect(table.changes == 1 && table.refreshControl?.superview === table)
    }

    @Test func `a text field that ends editing calls its subclass's unmarkText`() {
        final class Field: UITextField {
            var unmarked: [String?] = []
            override func unmarkText() {
                unmarked.append(markedTextRange.flatMap(text(in:)))
                super.unmarkText()
            }
        }
        let device = TestDevice()
        let controller = UIViewController()
        let field = Field()
        controller.view.addSubview(field)
        device.show(controller)
        field.becomeFirstResponder()
        field.setMarkedText("か", selectedRange: NSRange(location: 1, length: 0))
        field.resignFirstResponder()
        #expect(field.unmarked == ["か"] && field.markedTextRange == nil)
    }
}
