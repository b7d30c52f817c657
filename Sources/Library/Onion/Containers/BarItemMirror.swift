import UIKit

/// Copies a child's title and bar button items to its container, and keeps them in sync.
///
/// A navigation bar keeps the `navigationItem` that it got at the push, so overriding that getter would miss a swap.
/// Where the child has no value, the container's own is used.
@MainActor
final class BarItemMirror {
    /// One mirrored property, with the container's own value saved.
    @MainActor
    private struct Property {
        var noteOwnValue: (UIViewController) -> Void
        var copy: (_ child: UIViewController?, _ container: UIViewController) -> Void

        init<Value: Equatable>(_ path: ReferenceWritableKeyPath<UIViewController, Value>, unset: Value) {
            var (own, written) = (unset, unset)
            noteOwnValue = { if $0[keyPath: path] != written { own = $0[keyPath: path] } }
            copy = { child, container in
                let wish = child?[keyPath: path] ?? unset
                written = wish == unset ? own : wish
                if container[keyPath: path] != written { container[keyPath: path] = written }
            }
        }
    }

    private weak var container: UIViewController?
    private weak var child: UIViewController?
    private var observations: [NSKeyValueObservation] = []

    // Setting `title` also sets the navigation item's, so it comes first.
    private let properties: [Property] = [
        Property(\.title, unset: nil), Property(\.toolbarItems, unset: nil),
        Property(\.navigationItem.title, unset: nil), Property(\.navigationItem.titleView, unset: nil),
        Property(\.navigationItem.prompt, unset: nil), Property(\.navigationItem.hidesBackButton, unset: false),
        Property(\.navigationItem.leftBarButtonItems, unset: nil),
        Property(\.navigationItem.rightBarButtonItems, unset: nil),
        Property(\.navigationItem.leftItemsSupplementBackButton, unset: false),
        Property(\.navigationItem.backBarButtonItem, unset: nil),
        Property(\.navigationItem.backButtonTitle, unset: nil),
        Property(\.navigationItem.backButtonDisplayMode, unset: .default),
        Property(\.navigationItem.largeTitleDisplayMode, unset: .automatic),
    ]

    init(into container: UIViewController) { self.container = container }

    func follow(_ child: UIViewController?) {
        self.child = child
        observations = child.map(observe) ?? []
        copy()
    }

    private func observe(_ child: UIViewController) -> [NSKeyValueObservation] {
        func watch<Object: NSObject, Value>(_ object: Object, _ path: KeyPath<Object, Value>) -> NSKeyValueObservation {
            object.observe(path) { [weak self] _, _ in MainActor.assumeIsolated { self?.copy() } }
        }
        let item = child.navigationItem
        return [
            watch(child, \.title), watch(child, \.toolbarItems), watch(item, \.title), watch(item, \.titleView),
            watch(item, \.prompt), watch(item, \.hidesBackButton), watch(item, \.leftBarButtonItem),
            watch(item, \.leftBarButtonItems), watch(item, \.rightBarButtonItem), watch(item, \.rightBarButtonItems),
            watch(item, \.leftItemsSupplementBackButton), watch(item, \.backBarButtonItem),
            watch(item, \.backButtonTitle),
            watch(item, \.backButtonDisplayMode), watch(item, \.largeTitleDisplayMode),
        ]
    }

    private func copy() {
        guard let container else { return }
        // A title also renames the tab, which should keep a name that it was given separately.
        let (tabTitle, title) = (container.tabBarItem.title, container.title)
        for property in properties { property.noteOwnValue(container) }
        for property in properties { property.copy(child, container) }
        if let tabTitle, tabTitle != title, container.tabBarItem.title != tabTitle {
            container.tabBarItem.title = tabTitle
        }
    }
}
