/// A class whose instances can be styled all at once, through a proxy.
@preconcurrency @MainActor
public protocol UIAppearance: NSObjectProtocol {
    static func appearance() -> Self
    static func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]) -> Self
    static func appearance(for trait: UITraitCollection) -> Self
    static func appearance(
        for trait: UITraitCollection, whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]
    ) -> Self
}

/// A class that can narrow an appearance proxy to what lies inside its instances.
@preconcurrency @MainActor
public protocol UIAppearanceContainer: NSObjectProtocol {}

extension UIViewController: UIAppearanceContainer {}

extension UIView: UIAppearance, UIAppearanceContainer {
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

    private static func proxy(within containers: [AnyClass], for traits: UITraitCollection?) -> Self {
        let scope = AppearanceProxies.Scope(type: self, containers: containers, traits: traits)
        return unsafeDowncast(AppearanceProxies.proxy(for: scope) { makeBlank() }, to: self)
    }
}
