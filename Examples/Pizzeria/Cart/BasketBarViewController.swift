import OnionLayout
import UIKit

/// The basket's total, and the button that leads to the checkout.
final class BasketBarViewController: UIViewController {
    var onCheckOut: () -> Void = {}

    private let basket: Basket
    private let total: UILabel = UILabel.wrapping(nil, style: .headline)

    init(basket: Basket) {
        self.basket = basket
        super.init(nibName: nil, bundle: nil)
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .secondarySystemBackground
        let button = UIButton(
            configuration: .filled(),
            primaryAction: UIAction(title: "Check out") { [weak self] _ in self?.onCheckOut() })
        let row = UIStackView(arrangedSubviews: [total, button])
        row.spacing = 8
        row.axis = traitCollection.preferredContentSizeCategory.isAccessibilityCategory ? .vertical : .horizontal
        view.addSubview(row)
        constrain(row, button) { row, button in
            row.horizontalEdges == row.superview.margins.horizontalEdges
            row.verticalEdges == row.superview.verticalEdges.inset(by: 10)
            button.horizontalHugging = .defaultHigh
            button.horizontalCompressionResistance = .required
        }
        basket.observe(by: self) { bar, basket in bar.total.text = basket.summary }
    }
}
