/// Allows and hears of changes to the items of a bar that no controller manages.
@preconcurrency @MainActor
public protocol UINavigationBarDelegate: UIBarPositioningDelegate {
    func navigationBar(_ navigationBar: UINavigationBar, shouldPush item: UINavigationItem) -> Bool  // optional
    func navigationBar(_ navigationBar: UINavigationBar, didPush item: UINavigationItem)  // optional
    func navigationBar(_ navigationBar: UINavigationBar, shouldPop item: UINavigationItem) -> Bool  // optional
    func navigationBar(_ navigationBar: UINavigationBar, didPop item: UINavigationItem)  // optional
}
