@_spi(OnionRuntime) import OnionFoundation

extension UIBarItem: UIAppearance {
    public class func appearance() -> Self { proxy(within: [], for: nil) }
    public class func appearance(for trait: UITraitCollection) -> Self { proxy(within: [], for: trait) }

    public class func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]) -> Self {
        proxy(within: containerTypes, for: nil)
    }

    public class func appearance(
        for trait: UITraitCollection, whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]
    ) -> Self {
        proxy(within: containerTypes, for: trait)
    }

    /// Takes what the proxies have for it. The bar is about to show the item, so it is not told of the changes.
    final func applyAppearance(in bar: UIView) {
        guard bar.window != nil else { return }
        let host = host.take()
        AppearanceProxies.style(self, shownIn: bar)
        self.host = host
    }

    private static func proxy(within containers: [AnyClass], for traits: UITraitCollection?) -> Self {
        let scope = AppearanceProxies.Scope(type: self, containers: containers, traits: traits)
        return unsafeDowncast(AppearanceProxies.proxy(for: scope) { makeInstance() }, to: self)
    }
}

@_spi(OnionRuntime)
extension UIBarItem: RecordsAssignments {
    public final nonisolated func record(_ assignment: Assignment, replay: (@MainActor (AnyObject) -> Void)?) {
        note(assignment, replay: replay)
    }

    public final nonisolated func forgetAssignments() { assignmentLog.removeAll() }
}

extension UIBarItem: Stylable {}
