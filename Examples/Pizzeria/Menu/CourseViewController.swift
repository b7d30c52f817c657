import Onion
import UIKit

/// The dishes of one course. The first row can be another view controller.
final class CourseViewController: UITableViewController {
    var onSelect: (Dish, _ row: UIView?) -> Void = { _, _ in }

    private let course: Course
    private let offers: UIViewController?

    init(course: Course, offers: UIViewController?) {
        self.course = course
        self.offers = offers
        super.init(style: .plain)
        title = course.name
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        tableView.register(ControllerTableViewCell.self, forCellReuseIdentifier: "offers")
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "dish")
    }

    override func numberOfSections(in tableView: UITableView) -> Int { 2 }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        section == 1 ? course.dishes.count : offers == nil ? 0 : 1
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(
            withIdentifier: indexPath.section == 0 ? "offers" : "dish", for: indexPath)
        if let cell = cell as? ControllerTableViewCell, let offers {
            cell.selectionStyle = .none
            cell.host(offers, in: self)
        } else {
            let dish = course.dishes[indexPath.row]
            cell.show(dish.name, detail: "€\(dish.price) · \(dish.details)", image: dish.picture(side: 48))
        }
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        tableView.deselectRow(at: indexPath, animated: true)
        if indexPath.section == 1 { onSelect(course.dishes[indexPath.row], tableView.cellForRow(at: indexPath)) }
    }
}
