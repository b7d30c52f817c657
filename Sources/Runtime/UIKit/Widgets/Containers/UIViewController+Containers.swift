extension UIViewController {
    /// The nearest view controller of some class above this one.
    func nearestAncestor<Container: UIViewController>(_ type: Container.Type) -> Container? {
        ancestry.dropFirst().lazy.compactMap { $0 as? Container }.first
    }
}
