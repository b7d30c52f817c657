"""Writes an app of 30 Swift files, each a screen of about 70 lines that leads to the next."""

FILES = 30

SCREEN = """import UIKit

struct Order{n} {{
    let title: String
    let price: Double
    let count: Int

    var total: Double {{ price * Double(count) }}
    var summary: String {{ "\\(count) × \\(title): \\(String(format: "%.2f", total))" }}
}}

final class Screen{n}: UIViewController, UITableViewDataSource, UITableViewDelegate {{
    private let heading = UILabel()
    private let table = UITableView()
    private let button = UIButton(type: .system)
    private var orders = (1...12).map {{ Order{n}(title: "Pizza \\($0)", price: 7.5 + Double($0), count: $0 % 3 + 1) }}

    override func viewDidLoad() {{
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
        heading.text = "{heading}"
        heading.font = .preferredFont(forTextStyle: .title1)
        table.dataSource = self
        table.delegate = self
        table.register(UITableViewCell.self, forCellReuseIdentifier: "order")
        button.setTitle("Sort", for: .normal)
        button.addAction(UIAction {{ [weak self] _ in self?.sort() }}, for: .touchUpInside)
        for part in [heading, table, button] as [UIView] {{
            part.translatesAutoresizingMaskIntoConstraints = false
            view.addSubview(part)
        }}
        let margins = view.layoutMarginsGuide
        NSLayoutConstraint.activate([
            heading.topAnchor.constraint(equalTo: margins.topAnchor, constant: 16),
            heading.leadingAnchor.constraint(equalTo: margins.leadingAnchor),
            button.centerYAnchor.constraint(equalTo: heading.centerYAnchor),
            button.trailingAnchor.constraint(equalTo: margins.trailingAnchor),
            table.topAnchor.constraint(equalTo: heading.bottomAnchor, constant: 8),
            table.leadingAnchor.constraint(equalTo: view.leadingAnchor),
            table.trailingAnchor.constraint(equalTo: view.trailingAnchor),
            table.bottomAnchor.constraint(equalTo: view.bottomAnchor),
        ])
    }}

    private func sort() {{
        orders.sort {{ $0.total > $1.total }}
        table.reloadData()
    }}

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {{
        orders.count
    }}

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {{
        let cell = tableView.dequeueReusableCell(withIdentifier: "order", for: indexPath)
        cell.textLabel?.text = orders[indexPath.row].summary
        cell.accessoryType = .disclosureIndicator
        return cell
    }}

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {{
        tableView.deselectRow(at: indexPath, animated: true)
        navigationController?.pushViewController(Screen{following}(), animated: true)
    }}
}}
"""

# The peer gets the same prebuilt UIKit, and links nothing: the least that SwiftPM can do for an edit.
MANIFEST = """// swift-tools-version:5.9
import PackageDescription

let package = Package(
    name: "App", targets: [.target(name: "App", swiftSettings: [.unsafeFlags(["-I", "{modules}"])])])
"""


def write_screen(folder, number, heading):
    text = SCREEN.format(n=number, following=(number + 1) % FILES, heading=heading)
    (folder / f"Screen{number}.swift").write_text(text)


def write(package, modules):
    """Returns the folder of the sources."""
    folder = package / "Sources/App"
    folder.mkdir(parents=True)
    (package / "Package.swift").write_text(MANIFEST.format(modules=modules))
    for number in range(FILES):
        write_screen(folder, number, f"Orders {number}")
    return folder
