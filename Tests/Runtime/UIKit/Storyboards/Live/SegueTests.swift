import OnionTesting
import Testing
import UIKit

@MainActor
struct SegueTests {
    func segue(_ kind: String, _ identifier: String, to destination: String, _ attributes: String = "") -> String {
        "<segue id='segue-\(identifier)' kind='\(kind)' identifier='\(identifier)' destination='\(destination)' \(attributes)/>"
    }

    /// Shows the storyboard, whose initial controller is a navigation controller, and returns that one's root.
    func show(_ xml: String, on phone: TestDevice) throws -> LoggingScreen {
        let stack = try #require(try LiveApp.open(xml).instantiateInitialViewController() as? UINavigationController)
        phone.show(stack)
        _ = LiveApp.takeLog()
        return try #require(stack.topViewController as? LoggingScreen)
    }

    @Test func `a tapped segue asks, makes its destination, prepares, and then pushes`() throws {
        let phone = TestDevice("iphone-x")
        let button = Stored.placed("button", "button", "", segue("show", "next", to: "c"))
        let root = try show(
            Stored.storyboard(Stored.stack("a", root: "b"), Stored.screen("b", button), Stored.screen("c")), on: phone)
        root.allowsSegues = false
        phone.tap(root.view.subviews[0])
        #expect(LiveApp.takeLog() == ["b should next"])
        root.allowsSegues = true
        phone.tap(root.view.subviews[0])
        #expect(LiveApp.takeLog() == ["b should next", "c init", "c awake", "b prepare next to c", "c didLoad"])
        #expect(root.navigationController?.viewControllers.map(\.title) == ["b", "c"])
    }

    @Test func `performSegue does not ask, presents in the segue's style, and uses its segue action`() throws {
        let phone = TestDevice("iphone-x")
        let modal = segue(
            "presentation", "modal", to: "c",
            "modalPresentationStyle='overFullScreen' destinationCreationSelector='make:sender:'")
        let root = try show(
            Stored.storyboard(Stored.stack("a", root: "b"), Stored.screen("b", connections: modal), Stored.screen("c")),
            on: phone)
        root.performSegue(withIdentifier: "modal", sender: "basil")
        phone.settle()
        #expect(LiveApp.log == ["c awake", "b prepare modal to c", "c didLoad"])
        #expect(root.presentedViewController?.modalPresentationStyle == .overFullScreen)
        #expect((root.presentedViewController as? LoggingScreen)?.given == "basil")
    }

    @Test func `a popover segue points at its anchor`() throws {
        let phone = TestDevice("ipad-pro-12-9")
        let button = Stored.placed(
            "button", "button", "", segue("popoverPresentation", "pop", to: "c", "popoverAnchorView='button'"))
        let root = try show(
            Stored.storyboard(Stored.stack("a", root: "b"), Stored.screen("b", button), Stored.screen("c")), on: phone)
        root.performSegue(withIdentifier: "pop", sender: nil)
        phone.settle()
        #expect(root.presentedViewController?.popoverPresentationController?.sourceView === root.view.subviews[0])
    }

    @Test func `a segue's class does the transition, or has its kind do it`() throws {
        let phone = TestDevice("iphone-x")
        let segues =
            segue("custom", "own", to: "c", "customClass='LoggingSegue'")
            + segue("push", "standard", to: "c", "customClass='LoggingSegue'")
        let root = try show(
            Stored.storyboard(
                Stored.stack("a", root: "b"), Stored.screen("b", connections: segues), Stored.screen("c")), on: phone)
        root.performSegue(withIdentifier: "own", sender: nil)
        #expect(LiveApp.log.last == "perform own" && root.navigationController?.viewControllers.count == 1)
        root.performSegue(withIdentifier: "standard", sender: nil)
        #expect(LiveApp.log.contains("perform standard") && root.navigationController?.viewControllers.count == 2)
    }

    @Test func `each cell from a prototype has its own outlets, and its segue runs when it is selected`() throws {
        let phone = TestDevice("iphone-x")
        let cell = """
            <tableViewCell id='cell' contentMode='scaleToFill' reuseIdentifier='row' customClass='BadgeCell'>
            <tableViewCellContentView key='contentView' id='content'><subviews>\(Stored.placed("label", "label"))</subviews>
            </tableViewCellContentView><connections>\(Stored.outlet("label", "label"))\(segue("show", "open", to: "c"))</connections></tableViewCell>
            """
        let table =
            "<tableView id='table' rowHeight='44'>\(Stored.frame(0, 200, 375, 400))<prototypes>\(cell)</prototypes>"
            + "<connections>\(Stored.outlet("dataSource", "rows"))</connections></tableView>"
        let root = try show(
            Stored.storyboard(
                Stored.stack("a", root: "b"),
                Stored.screen("b", table) + "<customObject id='rows' customClass='ThreeRows'/>",
                Stored.screen("c")), on: phone)
        let cells = try #require((root.view.subviews[0] as? UITableView)?.visibleCells as? [BadgeCell])
        #expect(
            cells.map { $0.label?.text } == ["0", "1", "2"]
                && cells.allSatisfy { $0.label?.superview === $0.contentView })
        phone.tap(cells[1])
        #expect(LiveApp.log.contains("b prepare open to c") && root.navigationController?.viewControllers.count == 2)
    }

    @Test func `an embed segue runs between the parent's loading and its viewDidLoad`() throws {
        let box = Stored.placed("containerView", "box", "", segue("embed", "inner", to: "b"))
        let parent = try #require(
            try LiveApp.open(Stored.storyboard(Stored.screen("a", box), Stored.screen("b")))
                .instantiateInitialViewController())
        _ = LiveApp.takeLog()
        parent.loadViewIfNeeded()
        #expect(
            LiveApp.log == [
                "a should inner", "b init", "b awake", "a prepare inner to b", "b didLoad", "b didMove", "a didLoad",
            ])
        #expect(parent.children.first?.view.frame == CGRect(x: 0, y: 0, width: 100, height: 50))
    }

    @Test func `unwinding dismisses and pops back to the nearest controller that accepts`() throws {
        let phone = TestDevice("iphone-x")
        let root = try show(
            Stored.storyboard(
                Stored.stack("a", root: "b"), Stored.screen("b", connections: segue("show", "next", to: "c")),
                Stored.screen("c", connections: segue("presentation", "modal", to: "d")),
                Stored.screen("d", connections: segue("unwind", "back", to: "exit", "unwindAction='goBack:'"))
                    + "<exit id='exit'/>"),
            on: phone)
        let stack = try #require(root.navigationController)
        root.performSegue(withIdentifier: "next", sender: nil)
        phone.settle()
        stack.topViewController?.performSegue(withIdentifier: "modal", sender: nil)
        phone.settle()
        _ = LiveApp.takeLog()
        stack.presentedViewController?.performSegue(withIdentifier: "back", sender: nil)
        #expect(LiveApp.log.isEmpty, "with no controller to return to, nothing happens")

        root.acceptsUnwinding = true
        stack.presentedViewController?.performSegue(withIdentifier: "back", sender: nil)
        phone.settle()
        #expect(LiveApp.log == ["d prepare back to b", "b goBack from d"])
        #expect(stack.presentedViewController == nil && stack.viewControllers == [root] && root.view.window != nil)
    }
}
