import UIKit

/// The containers' parts of a view controller's `additionalSafeAreaInsets`, kept apart from its own.
@MainActor
final class ContainerSafeAreaInsets {
    private static let key: UnsafeRawPointer = UnsafeRawPointer(UnsafeMutablePointer<UInt8>.allocate(capacity: 1))

    private weak var controller: UIViewController?
    /// By container. A tab gets insets from each bar that is around its tab bar controller.
    private var parts: [ObjectIdentifier: UIEdgeInsets] = [:]
    private var own: UIEdgeInsets
    private var written: UIEdgeInsets
    private var observation: NSKeyValueObservation?

    private init(of controller: UIViewController) {
        self.controller = controller
        own = controller.additionalSafeAreaInsets
        written = own
        observation = controller.observe(\.additionalSafeAreaInsets) { [weak self] _, _ in
            MainActor.assumeIsolated { self?.write() }
        }
    }

    static func set(_ insets: UIEdgeInsets, for controller: UIViewController, by container: UIViewController) {
        let stored = objc_getAssociatedObject(controller, key) as? ContainerSafeAreaInsets
        let id = ObjectIdentifier(container)
        guard insets != stored?.parts[id] ?? .zero else { return }
        let record = stored ?? ContainerSafeAreaInsets(of: controller)
        record.parts[id] = insets == .zero ? nil : insets
        objc_setAssociatedObject(
            controller, key, record.parts.isEmpty ? nil : record, .OBJC_ASSOCIATION_RETAIN_NONATOMIC)
        record.write()
    }

    /// A side that no longer holds what was written here has been assigned by the child, and is its own now.
    private func write() {
        guard let controller else { return }
        let current = controller.additionalSafeAreaInsets
        for side in UIEdgeInsets.sides {
            if current[keyPath: side] != written[keyPath: side] { own[keyPath: side] = current[keyPath: side] }
            written[keyPath: side] = parts.values.reduce(own[keyPath: side]) { $0 + $1[keyPath: side] }
        }
        if current != written { controller.additionalSafeAreaInsets = written }
    }
}
