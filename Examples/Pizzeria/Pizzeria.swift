import Onion
import OnionSwiftUI
import UIKit

// A whole app. Every view controller in the other files is plain content, and this file wraps them into screens.

/// Four tabs, with a bar above the tab bar while the basket has something in it.
@MainActor
func pizzeria(basket: Basket = Basket(), tab: Int = 0) -> BarContainerViewController {
    let tabs = UITabBarController()
    tabs.viewControllers = [menuTab(basket: basket), shopsTab(), cartTab(basket: basket)]
    if #available(iOS 16, *) { tabs.viewControllers?.append(pizzeriaAccount()) }
    tabs.selectedIndex = tab
    let total = BasketBarViewController(basket: basket)
    let app = tabs.wrapInBar(total, at: .bottom)
    total.onCheckOut = { [weak app] in app?.present(pizzeriaCheckout(basket: basket), animated: true) }
    basket.observe(by: app) { app, basket in app.setBarHidden(basket.dishes.isEmpty) }
    return app
}

@MainActor
func pizzeriaShops() -> BarContainerViewController { pizzeria(tab: 1) }

@MainActor
func pizzeriaCart() -> BarContainerViewController { pizzeria(basket: .sample, tab: 2) }

/// SwiftUI content over a bar that is SwiftUI too.
@available(iOS 16, *)
@MainActor
func pizzeriaAccount() -> UIViewController {
    let account = AccountView().asViewController().wrapInBar(StampCard(stamps: 7), at: .bottom)
    account.tabBarItem = UITabBarItem(title: "Account", image: UIImage(systemName: "person"), tag: 3)
    return account
}

/// The menu as it is once the user has scrolled.
@MainActor
func pizzeriaCollapsed() -> UIViewController {
    let menu = menuTab(basket: Basket())
    menu.setCollapsed(true)
    return menu
}

/// A dish grows out of the row that was tapped.
@MainActor
func pizzeriaDish(_ dish: Dish = .margherita, basket: Basket = Basket(), from tile: UIView? = nil)
    -> ModalContainerViewController
{
    let details = DishViewController(dish: dish)
    details.onAdd = { [weak details] in
        basket.add(dish)
        details?.dismiss(animated: true)
    }
    return details.wrapInOnboarding().wrapInModalContainer(style: tile.map { .zoom(from: $0) } ?? .fullScreen)
}

/// Three steps in a card, which cannot be swiped away once the user has typed in it.
@MainActor
func pizzeriaCheckout(basket: Basket = .sample) -> ModalContainerViewController {
    let (address, payment) = (AddressStep(), PaymentStep())
    let summary = SummaryStep { "\(basket.summary)\n\(address.street)\n\(payment.method)" }
    let steps = StepsViewController(steps: [address, payment, summary])
    steps.finishTitle = "Place order"
    steps.onFinish = { [weak steps] in
        basket.placeOrder(to: address.street, paying: payment.method)
        steps?.dismiss(animated: true)
    }
    return steps.wrapInModalContainer(style: .card)
}

/// A page for each course, under a tab strip, under a header that collapses.
@MainActor
private func menuTab(basket: Basket) -> HeaderContainerViewController {
    let offers = PagerViewController(lazyPages: Offer.all.map { offer in { OfferCardViewController(offer: offer) } })
    offers.isLooping = true
    offers.autoAdvanceInterval = 5
    let pages = Course.all.enumerated().map { index, course in
        let page = CourseViewController(course: course, offers: index == 0 ? offers : nil)
        page.onSelect = { [weak page] dish, row in
            page?.present(pizzeriaDish(dish, basket: basket, from: row), animated: true)
        }
        return page
    }
    let banner = BannerViewController()
    let menu = PagerViewController(pages: pages).wrapInTabStrip().wrapInHeader(banner, heights: 52...150)
    menu.onProgress = { banner.collapse = $0 }
    menu.tabBarItem = UITabBarItem(title: "Menu", image: UIImage(systemName: "list.bullet"), tag: 0)
    return menu
}

/// The list of shops is in a sheet over their map.
@MainActor
private func shopsTab() -> UIViewController {
    let (map, list) = (ShopMapViewController(), ShopListViewController())
    let finder = map.wrapInSheet(list, detents: [.points(150), .fraction(0.5), .full])
    list.onSelect = { [weak finder] shop in
        map.selectedShop = shop
        finder?.showDetent(at: 0)
    }
    finder.tabBarItem = UITabBarItem(title: "Shops", image: UIImage(systemName: "map"), tag: 1)
    return finder
}

/// The basket's rows, or the reason why there are none.
@MainActor
private func cartTab(basket: Basket) -> UIViewController {
    let cart = StateViewController()
    cart.title = "Cart"
    basket.observe(by: cart) { cart, basket in
        if !basket.dishes.isEmpty {
            if cart.visibleChild is BasketViewController { return }
            cart.state = .content(BasketViewController(basket: basket))
        } else if let order = basket.orders.last {
            cart.state = .empty(
                "On its way", message: "to \(order.street)", image: UIImage(systemName: "checkmark.circle"))
        } else {
            cart.state = .empty(
                "Your cart is empty", message: "Choose a dish from the menu.", image: UIImage(systemName: "cart"))
        }
    }
    let navigation = UINavigationController(rootViewController: cart)
    navigation.navigationBar.prefersLargeTitles = true
    navigation.tabBarItem = UITabBarItem(title: "Cart", image: UIImage(systemName: "cart"), tag: 2)
    return navigation
}
