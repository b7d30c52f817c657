/// Identifies one navigation, from the call that starts it to the delegate's last callback for it.
@preconcurrency @MainActor
open class WKNavigation: NSObject {}
