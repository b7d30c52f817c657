import UIKit

/// Keeps a view controller's safe area constant while its view slides, so that the content does not jump.
@MainActor
final class SafeAreaFreezer {
    private weak var controller: UIViewController?
    private var held: (insets: UIEdgeInsets, own: UIEdgeInsets)?

    init(of controller: UIViewController) { self.controller = controller }

    func hold() {
        guard held == nil, let controller else { return }
        held = (controller.view.safeAreaInsets, controller.additionalSafeAreaInsets)
    }

    /// Makes up for what the view has lost by moving.
    func restore() {
        guard let held, let controller, controller.view.window != nil else { return }
        let inherited = controller.additionalSafeAreaInsets.shortfall(to: controller.view.safeAreaInsets)
        let needed = inherited.shortfall(to: held.insets)
        let error = controller.additionalSafeAreaInsets.shortfall(to: needed)
        if UIEdgeInsets.sides.contains(where: { abs(error[keyPath: $0]) > 0.01 }) {
            controller.additionalSafeAreaInsets = needed
        }
    }

    func release() {
        guard let own = held?.own else { return }
        held = nil
        controller?.additionalSafeAreaInsets = own
    }
}
