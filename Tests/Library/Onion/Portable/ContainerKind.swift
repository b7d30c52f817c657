import Onion
import UIKit

/// Every container, for the tests that all must pass.
enum ContainerKind: CaseIterable {
    case wrapper, modal, onboarding, topBar, bottomBar, drawer, rowPager, columnPager
    case frontSwitcher, hideSwitcher, viewSwitcher, controllerSwitcher
    case pushDrawer, zoomDrawer, loopPager, sheet, tabStrip, header, states, steps

    /// A container that shows `first`, and a way to make it show either child, animated.
    @MainActor
    func make(
        _ first: UIViewController, _ second: UIViewController,
        extra: () -> UIViewController = { Child("extra", height: 44) }
    ) -> (container: ContainerViewController, show: (_ index: Int, _ completion: (() -> Void)?) -> Void) {
        let children = [first, second]
        func wrapper(_ wrapper: WrapperViewController) -> (ContainerViewController, (Int, (() -> Void)?) -> Void) {
            (wrapper, { wrapper.embedController(children[$0], transition: .slide(from: .trailing), completion: $1) })
        }
        func pager(_ axis: NSLayoutConstraint.Axis) -> (ContainerViewController, (Int, (() -> Void)?) -> Void) {
            let pager = PagerViewController(pages: children, axis: axis)
            pager.showsPageControl = true
            pager.isLooping = self == .loopPager
            return (pager, { pager.showPage(at: $0, completion: $1) })
        }
        func switcher(_ strategy: SwitcherViewController.Strategy) -> (
            ContainerViewController, (Int, (() -> Void)?) -> Void
        ) {
            let switcher = SwitcherViewController(children: children, strategy: strategy)
            return (switcher, { switcher.select($0, transition: .crossDissolve, completion: $1) })
        }
        func tabStrip() -> (ContainerViewController, (Int, (() -> Void)?) -> Void) {
            let pager = PagerViewController(pages: children)
            return (pager.wrapInTabStrip(), { pager.showPage(at: $0, completion: $1) })
        }
        func states() -> (ContainerViewController, (Int, (() -> Void)?) -> Void) {
            let states = StateViewController(.content(first))
            return (states, { states.show(.content(children[$0]), completion: $1) })
        }
        func steps() -> (ContainerViewController, (Int, (() -> Void)?) -> Void) {
            let steps = StepsViewController(steps: children)
            return (steps, { steps.showStep(at: $0, completion: $1) })
        }
        return switch self {
        case .wrapper: wrapper(WrapperViewController(content: first))
        case .modal: wrapper(first.wrapInModalContainer())
        case .onboarding: wrapper(first.wrapInOnboarding())
        case .topBar: wrapper(first.wrapInBar(extra(), at: .top))
        case .bottomBar: wrapper(first.wrapInBar(extra(), at: .bottom))
        case .drawer: wrapper(first.wrapInDrawer(extra()))
        case .pushDrawer: wrapper(first.wrapInDrawer(extra(), from: .trailing, style: .push))
        case .zoomDrawer: wrapper(first.wrapInDrawer(extra(), style: .zoom))
        case .sheet: wrapper(first.wrapInSheet(extra(), detents: [.fitting, .fraction(0.5), .points(200), .full]))
        case .header: wrapper(first.wrapInHeader(extra(), heights: 44...100))
        case .tabStrip: tabStrip()
        case .states: states()
        case .steps: steps()
        case .rowPager, .loopPager: pager(.horizontal)
        case .columnPager: pager(.vertical)
        case .frontSwitcher: switcher(.bringToFront)
        case .hideSwitcher: switcher(.hide)
        case .viewSwitcher: switcher(.removeView)
        case .controllerSwitcher: switcher(.removeController)
        }
    }
}
