@_spi(OnionRuntime) import OnionFoundation

/// The members of UIKit that apps commonly reach by name, registered at load as rewritten sources register theirs.
private enum NamedMembers {
    @section(".init_array") @used
    private static let register: @convention(c) () -> Void = {
        // Refresh controls and parallax headers observe these.
        PropertyRegistry.register(
            "contentOffset", for: UIScrollView.self, get: { $0.contentOffset }, set: { $0.contentOffset = $1 },
            observedAs: { \UIScrollView.contentOffset })
        PropertyRegistry.register(
            "contentSize", for: UIScrollView.self, get: { $0.contentSize }, set: { $0.contentSize = $1 },
            observedAs: { \UIScrollView.contentSize })
        // Libraries that may run in an app extension ask for the application so.
        SelectorRegistry.registerClassMethod("sharedApplication", for: UIApplication.self) { type, _ in type.shared }
    }
}
