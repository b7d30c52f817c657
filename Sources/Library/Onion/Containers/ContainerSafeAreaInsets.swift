import UIKit

/// A container's part of a child's `additionalSafeAreaInsets`, kept apart from the child's own.
@MainActor
final class ContainerSafeAreaInsets {
    private(set) weak var controller: UIViewController?

    var insets: UIEdgeInsets = .zero {
        didSet { if insets != oldValue { write() } }
    }

    private var own: UIEdgeInsets
    private var written: UIEdgeInsets
    private var observation: NSKeyValueObservation?

    init(of controller: UIViewController) {
        self.controller = controller
        (own, written) = (controller.additionalSafeAreaInsets, controller.additionalSafeAreaInsets)
        observation = controller.observe(\.additionalSafeAreaInsets) { [weak self] _, _ in
            MainActor.assumeIsolated { self?.write() }
        }
    }

    /// A side that no longer holds what was written here has been assigned by the child, and is its own now.
    private func write() {
        guard let controller else { return }
        let current = controller.additionalSafeAreaInsets
        for side in UIEdgeInsets.sides {
            if current[keyPath: side] != written[keyPath: side] { own[keyPath: side] = current[keyPath: side] }
            written[keyPath: side] = own[keyPath: side] + insets[keyPath: side]
        }
        if current != written { controller.additionalSafeAreaInsets = written }
    }
}
