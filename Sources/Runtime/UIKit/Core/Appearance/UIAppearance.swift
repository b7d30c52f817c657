/// A class whose instances can be styled all at once, through a proxy.
@preconcurrency @MainActor
public protocol UIAppearance: NSObjectProtocol {
    static func appearance() -> Self
    static func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]) -> Self
}

/// A class that can narrow an appearance proxy to what lies inside its instances.
@preconcurrency @MainActor
public protocol UIAppearanceContainer: NSObjectProtocol {}

extension UIViewController: UIAppearanceContainer {}

extension UIView: UIAppearance, UIAppearanceContainer {
    /// The proxy is an ordinary instance that is never shown. Views copy from it as they enter a window.
    public class func appearance() -> Self { appearance(whenContainedInInstancesOf: []) }

    public class func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]) -> Self {
        unsafeDowncast(AppearanceProxies.proxy(for: self, within: containerTypes), to: self)
    }
}

extension UIBarItem: UIAppearance {
    public class func appearance() -> Self { appearance(whenContainedInInstancesOf: []) }

    public class func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]) -> Self {
        RuntimeLog.unsupported("The appearance proxy of a bar item")
        return unsafeDowncast(makeInstance(), to: self)
    }
}
