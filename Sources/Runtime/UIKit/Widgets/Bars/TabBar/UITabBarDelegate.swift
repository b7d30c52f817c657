/// Hears which tab the user chose.
@preconcurrency @MainActor
public protocol UITabBarDelegate: NSObjectProtocol {
    // optional: tabBar:didSelectItem:
    func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}
