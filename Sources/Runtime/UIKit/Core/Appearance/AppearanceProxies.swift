@_spi(OnionRuntime) import OnionFoundation

/// The appearance proxies that the app has asked for, and what it has set on them.
@MainActor
enum AppearanceProxies {
    /// Which objects a proxy styles.
    struct Scope {
        let type: AnyClass
        /// From the innermost outwards.
        let containers: [AnyClass]
        let traits: UITraitCollection?

        /// Containers count first, then traits, and then the nearer class.
        fileprivate var specificity: (Int, Int, Int) {
            (containers.count, traits == nil ? 0 : 1, ancestry(of: type).count)
        }

        fileprivate func isSame(as other: Scope) -> Bool {
            type == other.type && traits == other.traits && containers.elementsEqual(other.containers, by: ==)
        }
    }

    private struct Setting {
        let scope: Scope
        let assignment: Assignment
        let apply: @MainActor (AnyObject) -> Void
    }

    @PerDevice(.setUp) private static var proxies: [(scope: Scope, proxy: any Stylable)] = []
    /// In the order in which they were made, which is the order in which they are applied.
    @PerDevice(.setUp) private static var settings: [Setting] = []

    /// An ordinary instance that is never shown, and that reports what is set on it.
    static func proxy(for scope: Scope, make: () -> any Stylable) -> any Stylable {
        if let known = proxies.first(where: { $0.scope.isSame(as: scope) }) { return known.proxy }
        let proxy = make()
        proxy.assignmentLog.isProxy = true
        proxies.append((scope, proxy))
        return proxy
    }

    static func record(_ assignment: Assignment, on proxy: any Stylable, replay: (@MainActor (AnyObject) -> Void)?) {
        guard let scope = proxies.first(where: { $0.proxy === proxy })?.scope,
            let apply = replay ?? setter(of: assignment.name.description, toValueIn: proxy)
        else { return }
        settings.removeAll { $0.assignment == assignment && $0.scope.isSame(as: scope) }
        settings.append(Setting(scope: scope, assignment: assignment, apply: apply))
    }

    /// Styles a view that enters a window, or a bar item that `view` shows, wherever the app has set nothing.
    static func style(_ object: any Stylable, shownIn view: UIView) {
        let settings = settings
        guard !settings.isEmpty else { return }
        let classes = ancestry(of: type(of: object))
        let containers = view.chain.dropFirst(object === view ? 1 : 0).map { ancestry(of: type(of: $0)) }
        let matching = settings.filter { setting in
            classes.contains { $0 == setting.scope.type } && lies(in: setting.scope.containers, among: containers)
                && setting.scope.traits.map(view.traitCollection.containsTraits) != false
                && !object.assignmentLog.contains(setting.assignment)
        }
        object.settingDefaults {
            for setting in matching {
                let isBeaten = matching.contains {
                    $0.assignment == setting.assignment && $0.scope.specificity > setting.scope.specificity
                }
                if !isBeaten { setting.apply(object) }
            }
        }
    }

    private static func setter(of key: String, toValueIn proxy: AnyObject) -> (@MainActor (AnyObject) -> Void)? {
        guard let member = MemberTable.member(key, of: type(of: proxy)), let set = member.set else { return nil }
        let value = member.get(proxy)
        return { _ = set($0, value) }
    }

    private static func lies(in wanted: [AnyClass], among containers: [[AnyClass]]) -> Bool {
        var remaining = wanted[...]
        for classes in containers where classes.contains(where: { $0 == remaining.first }) { remaining.removeFirst() }
        return remaining.isEmpty
    }
}

/// A class and its superclasses.
private func ancestry(of subclass: AnyClass) -> [AnyClass] { Array(sequence(first: subclass, next: _getSuperclass)) }
