import UIKit

final class ShelfViewController: UITableViewController {
    init() {
        super.init(style: .insetGrouped)
        title = "Bookshelf"
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "book")
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        Book.shelf.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let book = Book.shelf[indexPath.row]
        var content = UIListContentConfiguration.subtitleCell()
        content.text = book.title
        content.secondaryText = book.author
        content.image = UIImage(systemName: "book.fill")
        content.imageProperties.tintColor = book.color

        let cell = tableView.dequeueReusableCell(withIdentifier: "book", for: indexPath)
        cell.contentConfiguration = content
        cell.accessoryType = .disclosureIndicator
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        show(BookViewController(book: Book.shelf[indexPath.row]), sender: self)
    }
}
