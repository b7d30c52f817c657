import UIKit

/// A drawn map. Its pins stay in the safe area, which leaves out the sheet.
final class ShopMapViewController: UIViewController {
    var selectedShop: Shop? {
        didSet { viewIfLoaded?.setNeedsLayout() }
    }

    private let streets: CAShapeLayer = CAShapeLayer()
    private let pins: [UIImageView] = Shop.all.map { shop in
        let pin = UIImageView(image: UIImage(systemName: "mappin"))
        pin.isAccessibilityElement = true
        pin.accessibilityLabel = "\(shop.name) on the map"
        return pin
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemGray5
        streets.lineWidth = 8
        view.layer.addSublayer(streets)
        pins.forEach(view.addSubview)
    }

    override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        let (bounds, area) = (view.bounds, view.bounds.inset(by: view.safeAreaInsets))
        let path = UIBezierPath()
        for (shop, pin) in zip(Shop.all, pins) {
            let place = CGPoint(x: area.minX + area.width * shop.place.x, y: area.minY + area.height * shop.place.y)
            let side: CGFloat = shop == selectedShop ? 48 : 32
            pin.frame = CGRect(origin: place, size: .zero).insetBy(dx: -side / 2, dy: -side / 2)
            pin.tintColor = shop == selectedShop ? .systemRed : .systemOrange
            path.move(to: CGPoint(x: place.x, y: bounds.minY))
            path.addLine(to: CGPoint(x: place.x, y: bounds.maxY))
            path.move(to: CGPoint(x: bounds.minX, y: place.y))
            path.addLine(to: CGPoint(x: bounds.maxX, y: place.y))
        }
        streets.path = path.cgPath
        streets.strokeColor = UIColor.systemBackground.resolvedColor(with: traitCollection).cgColor
    }
}
