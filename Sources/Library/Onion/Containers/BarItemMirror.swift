import UIKit

/// Copies a child's title and bar items to its container, and keeps them in sync.
///
/// A navigation bar keeps the `navigationItem` that it got at the push, so overriding that getter would miss a swap.
/// The container's own title wins over the child's. Its other values are used where the child has none.
@MainActor
final class BarItemMirror {
    /// One mirrored property, with the container's own value saved.
    @MainActor
    private struct Property {
        var noteOwnValue: (UIViewController) -> Void
        var copy: (_ child: UIViewController?, _ container: UIViewController) -> Void

        init<Value: Equatable>(
            _ path: ReferenceWritableKeyPath<UIViewController, Value>, unset: Value,
            isNeeded: @escaping (_ container: UIViewController) -> Bool = { _ in true }
        ) {
            var own: Value = unset
            var given: Value = unset
            // What the container holds can differ from what it was given, since an appearance is copied.
            var held: Value = unset
            noteOwnValue = { container in
                guard container[keyPath: path] != held else { return }
                own = container[keyPath: path]
                given = own
                held = own
            }
            copy = { child, container in
                let childs = child?[keyPath: path] ?? unset
                let wanted = childs == unset ? own : childs
                guard wanted != given, isNeeded(container) else { return }
                container[keyPath: path] = wanted
                given = wanted
                held = container[keyPath: path]
            }
        }
    }

    private weak var container: ContainerViewController?
    private weak var child: UIViewController?
    private var observations: [NSKeyValueObservation] = []
    private var isCopying: Bool = false
    private var ownTitle: String?
    private var ownItemTitle: String?
    private var writtenTitle: String?
    private var writtenItemTitle: String?

    /// Those that also have a method such as `setRightBarButton(_:animated:)`, which tells no observer.
    private let unannounced: [Property] = [
        Property(\.toolbarItems, unset: nil), Property(\.navigationItem.hidesBackButton, unset: false),
        Property(\.navigationItem.leftBarButtonItems, unset: nil),
        Property(\.navigationItem.rightBarButtonItems, unset: nil),
    ]

    private let announced: [Property] = [
        Property(\.navigationItem.titleView, unset: nil), Property(\.navigationItem.prompt, unset: nil),
        Property(\.navigationItem.leftItemsSupplementBackButton, unset: false),
        Property(\.navigationItem.backBarButtonItem, unset: nil),
        Property(\.navigationItem.backButtonTitle, unset: nil),
        Property(\.navigationItem.backButtonDisplayMode, unset: .default),
        Property(\.navigationItem.largeTitleDisplayMode, unset: .automatic),
        Property(\.navigationItem.searchController, unset: nil),
        Property(\.navigationItem.hidesSearchBarWhenScrolling, unset: true) {
            $0.navigationItem.searchController != nil
        },
        Property(\.navigationItem.standardAppearance, unset: nil),
        Property(\.navigationItem.scrollEdgeAppearance, unset: nil),
        Property(\.navigationItem.compactAppearance, unset: nil),
        Property(\.navigationItem.compactScrollEdgeAppearance, unset: nil),
    ]

    init(into container: ContainerViewController) { self.container = container }

    func follow(_ child: UIViewController?) {
        self.child = child
        observations = child.map(observe) ?? []
        copyAll(mayRenameTab: false)
    }

    /// The container's `title` has been set, by the app or by this mirror.
    func containerTitleDidChange() {
        guard !isCopying, let container else { return }
        ownTitle = container.title
        writtenTitle = ownTitle
        ownItemTitle = nil
        writtenItemTitle = container.navigationItem.title
        copyAll(mayRenameTab: false)
    }

    func copyUnannounced() {
        if let container { copy(unannounced, to: container) }
    }

    private func observe(_ child: UIViewController) -> [NSKeyValueObservation] {
        func watch<Object: NSObject, Value>(_ object: Object, _ path: KeyPath<Object, Value>) -> NSKeyValueObservation {
            object.observe(path) { [weak self] _, _ in MainActor.assumeIsolated { self?.childDidChange() } }
        }
        let item = child.navigationItem
        return [
            watch(child, \.title), watch(child, \.toolbarItems), watch(item, \.title), watch(item, \.titleView),
            watch(item, \.prompt), watch(item, \.hidesBackButton), watch(item, \.leftBarButtonItem),
            watch(item, \.leftBarButtonItems), watch(item, \.rightBarButtonItem), watch(item, \.rightBarButtonItems),
            watch(item, \.leftItemsSupplementBackButton), watch(item, \.backBarButtonItem),
            watch(item, \.backButtonTitle), watch(item, \.backButtonDisplayMode), watch(item, \.largeTitleDisplayMode),
            watch(item, \.searchController), watch(item, \.hidesSearchBarWhenScrolling),
            watch(item, \.standardAppearance), watch(item, \.scrollEdgeAppearance), watch(item, \.compactAppearance),
            watch(item, \.compactScrollEdgeAppearance),
        ]
    }

    /// A content that renames itself renames its tab, as it would unwrapped. One of several pages does not.
    private func childDidChange() {
        let containers = container?.visibleChain.compactMap { $0 as? ContainerViewController } ?? []
        copyAll(mayRenameTab: !containers.contains(where: \.showsOneOfSeveral))
    }

    private func copyAll(mayRenameTab: Bool) {
        guard let container else { return }
        let wasCopying = exchange(&isCopying, with: true)
        defer { isCopying = wasCopying }
        copyTitle(to: container, mayRenameTab: mayRenameTab)
        copy(unannounced, to: container)
        copy(announced, to: container)
    }

    private func copy(_ properties: [Property], to container: UIViewController) {
        for property in properties {
            property.noteOwnValue(container)
            property.copy(child, container)
        }
    }

    private func copyTitle(to container: UIViewController, mayRenameTab: Bool) {
        let item = container.navigationItem
        if item.title != writtenItemTitle { ownItemTitle = item.title }
        let oldTitle = container.title
        // A storyboard sets the title without the setter.
        if oldTitle != writtenTitle { ownTitle = oldTitle }
        let title = ownTitle ?? child?.title
        writtenTitle = title
        if title != oldTitle {
            // Setting a title also renames the tab: the container's own, or its navigation controller's.
            let tabs = [container.tabBarItem, container.navigationController?.tabBarItem].compactMap { $0 }
            let names = tabs.map(\.title)
            container.title = title
            // A tab with no name gets the first title, unless the app has taken its name away.
            for (tab, name) in zip(tabs, names) where name != oldTitle || name != nil && !mayRenameTab {
                tab.title = name
            }
        }
        writtenItemTitle = ownItemTitle ?? ownTitle ?? child?.navigationItem.title
        if item.title != writtenItemTitle { item.title = writtenItemTitle }
    }
}
