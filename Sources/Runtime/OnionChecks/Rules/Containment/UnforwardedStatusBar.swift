import OnionSimulator
import UIKit

/// The view controller under the status bar prefers another style or visibility, but its container doesn't forward to
/// it.
final class UnforwardedStatusBar: Rule {
    override func inspect(_ survey: WindowContents) {
        guard let owner = survey.window.statusBarOwner, survey.window.traitCollection.verticalSizeClass != .compact,
            !UIApplication.shared.controlsStatusBar
        else { return }
        let point = CGPoint(x: survey.window.bounds.midX, y: 1)
        let front = survey.items.last { $0.isShown && $0.view.controller != nil && $0.frame.contains(point) }
        guard let family = (front?.view.controller?.family).map(Array.init), family.last === owner else { return }
        let chrome = survey.window.statusBarAppearance
        if let child = family.first(where: \.prefersStatusBarHidden), !chrome.isHidden {
            blame(child, "prefersStatusBarHidden", link: "childForStatusBarHidden", \.childForStatusBarHidden)
        } else if let child = family.first(where: { $0.preferredStatusBarStyle != .default }), !chrome.isHidden,
            chrome.style == .default, chrome.hasLightContent != (child.preferredStatusBarStyle == .lightContent)
        {
            blame(child, "preferredStatusBarStyle", link: "childForStatusBarStyle", \.childForStatusBarStyle)
        }
    }

    private func blame(
        _ child: UIViewController, _ wish: String, link: String, _ next: (UIViewController) -> UIViewController?
    ) {
        guard let container = child.family.dropFirst().reversed().first(where: { next($0) == nil }),
            !evidence.lacksCode(container)
        else { return }
        let isNavigation = container is UINavigationController
        report(
            .warning, isNavigation ? child : container,
            "The \(wish) of \(evidence.name(of: child)) is ignored: \(evidence.name(of: container)) doesn't forward \(link)",
            fix: isNavigation
                ? "Set the navigation bar's barStyle, or return topViewController from \(link) in a subclass."
                : "Return the child from \(link), or subclass ContainerViewController.")
    }
}
