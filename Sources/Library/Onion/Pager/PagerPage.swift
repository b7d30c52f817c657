import UIKit

/// One of a pager's pages: its view controller, and the view that holds it while it is visible.
@MainActor
final class PagerPage {
    let content: LazyViewController
    lazy var slot: SlidingView = SlidingView()

    /// Nil until the title is first asked for. It outlasts the view controller.
    private var knownTitle: String??
    private var titleObservation: NSKeyValueObservation?
    private var onTitleChange: (() -> Void)?

    var controller: UIViewController {
        let isNew = content.made == nil
        let controller = content.controller
        if isNew, onTitleChange != nil { observeTitle(of: controller) }
        return controller
    }

    init(_ make: @escaping () -> UIViewController) { content = LazyViewController(make) }

    /// The first call makes the view controller, but does not load its view.
    func title(onChange: @escaping () -> Void) -> String? {
        if knownTitle == nil {
            observeTitle(of: content.controller)
            onTitleChange = onChange
        }
        return knownTitle ?? nil
    }

    /// Lets the view controller go, unless it is a child or holds changes that the user would lose.
    func release(from pager: UIViewController) {
        guard let made = content.made, made.isViewLoaded, made.parent !== pager, !made.holdsModalContent else { return }
        titleObservation = nil
        content.discard()
    }

    private func observeTitle(of controller: UIViewController) {
        knownTitle = .some(controller.title ?? controller.navigationItem.title ?? knownTitle ?? nil)
        titleObservation = controller.observe(\.title) { [weak self] controller, _ in
            MainActor.assumeIsolated {
                self?.knownTitle = .some(controller.title)
                self?.onTitleChange?()
            }
        }
    }
}
