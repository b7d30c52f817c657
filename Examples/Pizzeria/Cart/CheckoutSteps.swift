import Onion
import UIKit

/// The user can go on once there is an address, and it must have a house number.
final class AddressStep: UIViewController, Step {
    var street: String { field.text ?? "" }
    var canContinue: Bool { !street.isEmpty }

    private let field: UITextField = UITextField()
    private let heading: UILabel = UILabel.wrapping("Where to?", style: .largeTitle)
    /// It takes the heading's place, since a small phone has no more room above its keyboard.
    private let problem: UILabel = UILabel.wrapping("Add the house number.", style: .title2, color: .systemRed)

    override func viewDidLoad() {
        super.viewDidLoad()
        field.placeholder = "Street and number"
        field.accessibilityIdentifier = "street"
        field.borderStyle = .roundedRect
        field.font = .preferredFont(forTextStyle: .body)
        field.textContentType = .fullStreetAddress
        field.addAction(UIAction { [weak self] _ in self?.isModalInPresentation = true }, for: .editingChanged)
        problem.isHidden = true
        showColumn(of: [heading, problem, field])
    }

    func validate(then proceed: @escaping @MainActor (Bool) -> Void) {
        problem.isHidden = street.contains(where: \.isNumber)
        heading.isHidden = !problem.isHidden
        proceed(problem.isHidden)
    }
}

final class PaymentStep: UIViewController {
    private static let methods: [String] = ["Card", "Cash"]

    var method: String { Self.methods[choice.selectedSegmentIndex] }

    private let choice: UISegmentedControl = UISegmentedControl(items: methods)

    override func viewDidLoad() {
        super.viewDidLoad()
        choice.selectedSegmentIndex = 0
        showColumn(of: [UILabel.wrapping("How will you pay?", style: .largeTitle), choice])
    }
}

final class SummaryStep: UIViewController {
    private let summary: () -> String
    private let label: UILabel = UILabel.wrapping(nil, style: .title3)

    init(summary: @escaping () -> String) {
        self.summary = summary
        super.init(nibName: nil, bundle: nil)
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        showColumn(of: [UILabel.wrapping("All correct?", style: .largeTitle), label])
    }

    override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        label.text = summary()
    }
}
