import UIKit

/// A field that follows the keyboard, over a list. It prints the callbacks that it gets.
final class Form: UIViewController, UITableViewDataSource, UITableViewDelegate {
    private let field: UITextField = UITextField()
    private let table: UITableView = UITableView()
    private let swatch: UIView = UIView()

    override func viewDidLoad() {
        view.backgroundColor = .systemBackground
        swatch.backgroundColor = .red
        (field.placeholder, field.borderStyle) = ("Name", .roundedRect)
        (table.dataSource, table.delegate, table.rowHeight) = (self, self, 50)
        table.register(UITableViewCell.self, forCellReuseIdentifier: "row")
        for part in [swatch, table, field] {
            part.translatesAutoresizingMaskIntoConstraints = false
            view.addSubview(part)
            part.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor).isActive = true
            part.widthAnchor.constraint(equalToConstant: part === swatch ? 100 : 300).isActive = true
        }
        NSLayoutConstraint.activate([
            swatch.topAnchor.constraint(equalTo: view.topAnchor, constant: 60),
            swatch.heightAnchor.constraint(equalToConstant: 40),
            table.topAnchor.constraint(equalTo: swatch.bottomAnchor),
            table.bottomAnchor.constraint(equalTo: field.topAnchor),
            field.bottomAnchor.constraint(equalTo: view.keyboardLayoutGuide.topAnchor),
        ])
        let name = UIResponder.keyboardDidShowNotification
        NotificationCenter.default.addObserver(self, selector: #selector(keyboardDidShow), name: name, object: nil)
    }

    @objc private func keyboardDidShow() { print("keyboard did show") }

    override func viewWillTransition(to size: CGSize, with coordinator: UIViewControllerTransitionCoordinator) {
        super.viewWillTransition(to: size, with: coordinator)
        print("will transition to \(Int(size.width))x\(Int(size.height))")
    }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        print("text size \(traitCollection.preferredContentSizeCategory.rawValue)")
    }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 500 }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = "Row \(indexPath.row)"
        return cell
    }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        if indexPath.row == 1 { fatalError("no second row") }
        if indexPath.row == 2 {
            print("hanging")
            while true { sleep(1) }
        }
        // A timer must wake the screen as input does.
        Timer.scheduledTimer(withTimeInterval: 0.3, repeats: false) { _ in
            MainActor.assumeIsolated {
                self.swatch.backgroundColor = self.swatch.backgroundColor == .green ? .red : .green
            }
        }
    }

    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { print("rested at \(scrollView.contentOffset.y)") }
}
