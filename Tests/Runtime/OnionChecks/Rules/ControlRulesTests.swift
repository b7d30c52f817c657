import OnionChecks
import Testing
import UIKit

@MainActor
struct ControlRulesTests {
    private final class Screen: UIViewController {
        var fill: (UIView) -> Void = { _ in }
        override func viewDidLoad() {
            view.backgroundColor = .white
            fill(view)
        }
    }

    private final class List: UITableViewController {
        var fill: (UITableViewCell) -> Void = { _ in }
        override func tableView(_: UITableView, numberOfRowsInSection: Int) -> Int { 2 }
        override func tableView(_: UITableView, cellForRowAt: IndexPath) -> UITableViewCell {
            let cell = UITableViewCell()
            fill(cell)
            return cell
        }
    }

    private func rules(on: [String] = [], _ fill: @escaping (UIView) -> Void) -> [String] {
        var circumstances = CheckContext()
        circumstances.optionalRules = on
        return findings(circumstances: circumstances) {
            let screen = Screen()
            screen.fill = fill
            return screen
        }.rules
    }

    private func rulesOfList(_ fill: @escaping (UITableViewCell) -> Void) -> Set<String> {
        let found = findings {
            let list = List()
            list.fill = fill
            return list
        }
        return Set(found.rules)
    }

    @discardableResult
    private func button(_ title: String?, in holder: UIView, side: CGFloat = 44) -> UIButton {
        let button = UIButton(frame: CGRect(x: 20, y: 100, width: side, height: side))
        button.setTitle(title, for: .normal)
        button.addAction(UIAction { _ in }, for: .touchUpInside)
        holder.addSubview(button)
        return button
    }

    @discardableResult
    private func label(_ text: String, _ frame: CGRect, in holder: UIView) -> UILabel {
        let label = UILabel(frame: frame)
        label.text = text
        holder.addSubview(label)
        return label
    }

    @Test(arguments: [(UIColor?.none, ["untappable"]), (UIColor(white: 0, alpha: 0.3), [])])
    func `a cover counts only if nobody can see it`(color: UIColor?, expected: [String]) {
        let found = rules { view in
            button("Go", in: view)
            let cover = UIView(frame: view.bounds)
            cover.backgroundColor = color
            view.addSubview(cover)
        }
        #expect(found == expected)
    }

    @Test func `an image view takes its button's touches away`() {
        let found = rules { view in
            let picture = UIImageView(frame: view.bounds)
            view.addSubview(picture)
            button("Go", in: picture)
        }
        #expect(found == ["untappable"])
    }

    @Test func `rows are checked each by itself, and may cut long text short`() {
        let (long, line) = (String(repeating: "Onion soup ", count: 9), CGRect(x: 16, y: 10, width: 200, height: 22))
        #expect(rulesOfList { label(long, line, in: $0.contentView) } == [])
        #expect(rulesOfList { label(long, line.offsetBy(dx: 250, dy: 0), in: $0.contentView) } == ["clipped"])
        #expect(
            rulesOfList { cell in for text in ["Soup", "12.50"] { label(text, line, in: cell.contentView) } } == [
                "overlap"
            ])
    }

    @Test func `the accessibility rules wait to be turned on`() {
        let all = ["missing-label", "small-target", "low-contrast", "fixed-text-size"]
        let faulty = { (view: UIView) in
            button(nil, in: view, side: 20)
            label("Faint", CGRect(x: 20, y: 200, width: 100, height: 30), in: view).textColor = UIColor(
                white: 0.7, alpha: 1)
        }
        #expect(rules(faulty) == [] && rules(on: all, faulty) == all)
        let sound = rules(on: all) { view in
            button(nil, in: view, side: 28).accessibilityLabel = "Close"
            let text = label("Clear", CGRect(x: 20, y: 200, width: 100, height: 30), in: view)
            (text.textColor, text.font) = (.secondaryLabel, .preferredFont(forTextStyle: .body))
        }
        #expect(sound == [])
    }
}
