/// Allows and hears of changes to the items of a bar that no controller manages.
@preconcurrency @MainActor
public protocol UINavigationBarDelegate: UIBarPositioningDelegate {
    // optional: navigationBar:shouldPushItem:
    // default: true
    func navigationBar(_ navigationBar: UINavigationBar, shouldPush item: UINavigationItem) -> Bool

    // optional: navigationBar:didPushItem:
    func navigationBar(_ navigationBar: UINavigationBar, didPush item: UINavigationItem)

    // optional: navigationBar:shouldPopItem:
    // default: true
    func navigationBar(_ navigationBar: UINavigationBar, shouldPop item: UINavigationItem) -> Bool

    // optional: navigationBar:didPopItem:
    func navigationBar(_ navigationBar: UINavigationBar, didPop item: UINavigationItem)
}

extension DelegateAdapter: UINavigationBarDelegate {}
