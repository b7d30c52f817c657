import UIKit

final class ShopListViewController: UITableViewController {
    var onSelect: (Shop) -> Void = { _ in }

    override func viewDidLoad() {
        super.viewDidLoad()
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "shop")
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { Shop.all.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "shop", for: indexPath)
        let shop = Shop.all[indexPath.row]
        cell.show(shop.name, detail: shop.street, image: UIImage(systemName: "mappin"))
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        tableView.deselectRow(at: indexPath, animated: true)
        onSelect(Shop.all[indexPath.row])
    }
}
