"""Writes an app of features, each with five Swift files and a screen that two storyboard scenes show.

It uses nothing that Onion must rewrite, so that a plain `swiftc` can compile the same files.
"""

from Command import storyboards

FILES_IN_FEATURE = 5

FILES = {
    "Order": """import Foundation

struct Order{n}: Codable, Hashable {{
    enum State: String, Codable, CaseIterable {{
        case waiting, baking, delivered
    }}

    let id: Int
    let title: String
    let price: Double
    var count: Int
    var state: State

    var total: Double {{ price * Double(count) }}
}}
""",
    "Store": """import Foundation

protocol Store{n}Delegate: AnyObject {{
    func storeDidChange(_ store: Store{n})
}}

final class Store{n} {{
    weak var delegate: Store{n}Delegate?
    private(set) var orders: [Order{n}] = (1...4).map {{
        Order{n}(id: $0, title: "Pizza \\($0)", price: 7.5 + Double($0), count: $0 % 3 + 1, state: .waiting)
    }}

    func advance(_ id: Int) {{
        guard let index = orders.firstIndex(where: {{ $0.id == id }}) else {{ return }}
        orders[index].state = orders[index].state == .waiting ? .baking : .delivered
        {log}
        delegate?.storeDidChange(self)
    }}

    func saved() throws -> Data {{
        try JSONEncoder().encode(orders)
    }}
}}
""",
    "Summary": """import Foundation

struct Summary{n} {{
    let orders: [Order{n}]

    var heading: String {{ "{heading}" }}

    var lines: [String] {{
        orders.sorted {{ $0.total > $1.total }}.map {{ "\\($0.count) × \\($0.title) is \\($0.state.rawValue)" }}
    }}

    var total: String {{
        String(format: "%.2f", orders.reduce(0) {{ $0 + $1.total }})
    }}
}}
""",
    "Banner": """import UIKit

final class Banner{n}: UIView {{
    private let heading = UILabel()
    private let detail = UILabel()

    init() {{
        super.init(frame: .zero)
        backgroundColor = .secondarySystemBackground
        heading.font = .preferredFont(forTextStyle: .headline)
        detail.font = .preferredFont(forTextStyle: .footnote)
        let stack = UIStackView(arrangedSubviews: [heading, detail])
        stack.axis = .vertical
        stack.translatesAutoresizingMaskIntoConstraints = false
        addSubview(stack)
        NSLayoutConstraint.activate([
            stack.topAnchor.constraint(equalTo: topAnchor, constant: 8),
            stack.leadingAnchor.constraint(equalTo: leadingAnchor, constant: 16),
            stack.trailingAnchor.constraint(equalTo: trailingAnchor, constant: -16),
            stack.bottomAnchor.constraint(equalTo: bottomAnchor, constant: -8),
        ])
    }}

    required init?(coder: NSCoder) {{ nil }}

    func show(_ summary: Summary{n}) {{
        heading.text = summary.heading
        detail.text = summary.lines[0] + ", " + summary.total
    }}
}}
""",
    "Screen": """import UIKit
{imports}
final class Screen{n}: UIViewController, Store{n}Delegate {{
    private let store = Store{n}()
    private let banner = Banner{n}()

    override func viewDidLoad() {{
        super.viewDidLoad()
        store.delegate = self
        banner.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(banner)
        NSLayoutConstraint.activate([
            banner.leadingAnchor.constraint(equalTo: view.leadingAnchor),
            banner.trailingAnchor.constraint(equalTo: view.trailingAnchor),
            banner.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor),
        ])
        storeDidChange(store)
    }}

    func storeDidChange(_ store: Store{n}) {{
        banner.show(Summary{n}(orders: store.orders))
    }}

    func showNext() {{
        {track}
        navigationController?.pushViewController(Screen{following}(), animated: true)
    }}
}}
""",
}

# Calls into an SDK that is not there, which make 2% of the lines.
GAPS = dict(imports="import Telemetry", log='Telemetry.log("advance", id)', track='Telemetry.log("next", 0)')
NO_GAPS = dict(imports="", log="", track="")


def write_feature(folder, number, count, heading=None, has_gaps=False):
    values = dict(n=number, following=(number + 1) % count, heading=heading or f"Orders {number}")
    for name, text in FILES.items():
        path, text = folder / f"{name}{number}.swift", text.format(**values, **GAPS if has_gaps else NO_GAPS)
        if not path.exists() or path.read_text() != text:
            path.write_text(text)


def write(folder, files, has_gaps=False):
    count = files // FILES_IN_FEATURE
    for number in range(count):
        write_feature(folder, number, count, has_gaps=has_gaps)
    for first in range(0, count, 5):
        scenes = [
            storyboards.form(f"Orders{number}{kind}", cards, custom_class=f"Screen{number}")
            for number in range(first, min(first + 5, count)) for kind, cards in (("Few", 2), ("Many", 5))]
        storyboards.write(folder / f"Orders{first}.storyboard", *scenes)
    return folder
