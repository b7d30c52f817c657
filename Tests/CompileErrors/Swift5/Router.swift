import Onion
import OnionLayout
import OnionTesting
import OnionWeb
import UIKit

// None of this has an actor annotation, and in Swift 5 mode none of it is an error.

final class Receipt: UIViewController, Storyboardable, HasTypedView, Step {
    typealias TypedView = UIScrollView
}

final class Router: PagerViewControllerDataSource, OnboardingViewControllerDatasource {
    let group = ConstraintGroup()
    let leaks = LeakTracker()
    var supportingViews: [UIView] = []

    func numberOfPages(in pager: PagerViewController) -> Int { 1 }
    func pager(_ pager: PagerViewController, pageAt index: Int) -> UIViewController {
        Receipt.instantiateFromStoryboard()
    }

    func layOut(_ icon: UIView, _ title: UILabel) {
        constrain(icon, title, replace: group) { icon, title in
            icon.size == 44 ~ 999
            icon.edges <= icon.superview!.edges.inset(by: 8)
            title.horizontalHugging = .required
            align(icon.centerY, title.centerY)
            distribute(by: 8, horizontally: icon, title)
        }
        constrain([icon], update: group) { $0[0].width == 60 }
        group.isActive = false
    }

    func route(from screen: UIViewController) {
        Misuse.handler = { print($0) }
        let page = PagerViewController(dataSource: self).wrapInTabStrip().wrapInHeader(Receipt(), heights: 44...200)
        page.embedController(WebViewController().wrapInBrowser(), transition: .slide(from: .top))
        screen.embed(page.wrapInSheet(StateViewController()).wrapInDrawer(StepsViewController(steps: [Receipt()])))
        screen.present(page.wrapInModalContainer(style: .zoom(from: Receipt().typedView)), animated: true)
        screen.contentLayoutGuide.staysAboveKeyboard = true
    }
}
