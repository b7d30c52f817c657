import Onion
import OnionLayout
import UIKit

/// A screen of which one part slides between pages, with a panel of notices that is swiped in from an edge.
@MainActor
func pagerAndDrawer(edge: ContainerEdge = .top, style: DrawerViewController.Style = .overlay, isOpen: Bool = false)
    -> DrawerViewController
{
    let drawer = OffersViewController().wrapInDrawer(
        NoticesViewController(), from: edge, size: edge == .top || edge == .bottom ? .fitting : .fraction(0.8),
        style: style)
    drawer.setOpen(isOpen, animated: false)
    return drawer
}

final class OffersViewController: UIViewController {
    let pager: PagerViewController = PagerViewController(lazyPages: [
        { OfferViewController(text: "Two for one on Mondays", symbol: "star.fill", color: .systemOrange) },
        { OfferViewController(text: "Bring a friend", symbol: "heart.fill", color: .systemPink) },
        { OfferViewController(text: "Order ahead", symbol: "clock.fill", color: .systemTeal) },
    ])

    private(set) lazy var noticesButton: UIButton = UIButton(
        primaryAction: UIAction(title: "Show notices") { [weak self] _ in
            (self?.parent as? DrawerViewController)?.setOpen(true)
        })

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
        let heading = UILabel()
        heading.text = "Offers"
        heading.font = .systemFont(ofSize: 34, weight: .bold)
        let box = UIView()
        box.layer.cornerRadius = 16
        box.clipsToBounds = true
        [heading, box, noticesButton].forEach(view.addSubview)
        constrain(heading, box, noticesButton, view.layoutMarginsGuide) { heading, box, button, margins in
            heading.top == margins.top + 24
            heading.leading == margins.leading
            box.top == heading.bottom + 12
            box.leading == margins.leading
            box.trailing == margins.trailing
            box.height == margins.height * 0.45
            button.top == box.bottom + 16
            button.centerX == box.centerX
        }
        pager.showsPageControl = true
        embed(pager, in: box, traits: UITraitCollection(userInterfaceStyle: .dark))
    }
}
