import Onion
import UIKit

final class DishViewController: UIViewController, OnboardingViewControllerDatasource {
    var onAdd: () -> Void = {}
    var supportingViews: [UIView] { [addButton] }

    private let dish: Dish
    private lazy var addButton: UIButton = UIButton(
        configuration: .filled(), primaryAction: UIAction(title: "Add to cart") { [weak self] _ in self?.onAdd() })

    init(dish: Dish) {
        self.dish = dish
        super.init(nibName: nil, bundle: nil)
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        addButton.configuration?.buttonSize = .large
        let picture = UIImageView(image: dish.picture(side: 200))
        picture.contentMode = .scaleAspectFit
        showColumn(of: [
            picture, UILabel.wrapping(dish.name, style: .largeTitle, alignment: .center),
            UILabel.wrapping(
                "€\(dish.price) · \(dish.details)", style: .body, color: .secondaryLabel, alignment: .center),
        ])
    }
}
