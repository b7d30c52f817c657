import UIKit

/// The dishes in the basket. A swipe removes one.
final class BasketViewController: UITableViewController {
    private let basket: Basket

    init(basket: Basket) {
        self.basket = basket
        super.init(style: .plain)
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "dish")
        basket.observe(by: self) { list, _ in list.tableView.reloadData() }
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { basket.dishes.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "dish", for: indexPath)
        let dish = basket.dishes[indexPath.row]
        cell.show(dish.name, detail: "€\(dish.price)", image: dish.picture(side: 48))
        cell.selectionStyle = .none
        return cell
    }

    override func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { true }

    override func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {
        basket.remove(at: indexPath.row)
    }
}
