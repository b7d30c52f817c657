import OnionLayout
import UIKit

/// The header of the menu.
final class BannerViewController: UIViewController {
    /// From 0 to 1. The picture fades as the header collapses.
    var collapse: CGFloat = 0 {
        didSet { picture.alpha = 1 - collapse }
    }

    private let picture: UIImageView = UIImageView(image: Dish.margherita.picture(side: 120))

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = UIColor.systemOrange
        let name = UILabel()
        name.text = "Da Cipolla"
        name.font = .systemFont(ofSize: 28, weight: .bold)
        name.textColor = .black
        name.accessibilityTraits = .header
        view.addSubview(picture)
        view.addSubview(name)
        constrain(name, picture, view) { name, picture, view in
            name.leading == view.margins.leading
            name.bottom == view.bottom - 10
            picture.size == 120
            picture.trailing == view.margins.trailing
            picture.centerY == view.safeArea.centerY
        }
    }
}
