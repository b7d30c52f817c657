import UIKit

/// A long list under a navigation bar, with a symbol and two lines of text in each row.
func orders() -> UIViewController { UINavigationController(rootViewController: OrdersViewController()) }

private final class OrdersViewController: UITableViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Orders"
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1000 }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell =
            tableView.dequeueReusableCell(withIdentifier: "order")
            ?? UITableViewCell(style: .subtitle, reuseIdentifier: "order")
        cell.textLabel?.text = "Order \(indexPath.row + 1)"
        cell.detailTextLabel?.text = "\(indexPath.row % 4 + 2) pizzas, ready in \(indexPath.row % 30 + 10) minutes"
        cell.imageView?.image = UIImage(systemName: "cart")
        cell.accessoryType = .disclosureIndicator
        return cell
    }
}
