/// The bar that shows an item, and redraws it when it changes.
@MainActor
protocol BarItemHost: AnyObject {
    func itemsDidChange()
}

extension BarItemHost {
    /// A copy of an appearance that has just been set, which reports its own changes from now on.
    func adopt<Appearance: UIBarAppearance>(_ appearance: Appearance) -> Appearance {
        itemsDidChange()
        return ownCopy(of: appearance)
    }

    func adopt<Appearance: UIBarAppearance>(_ appearance: Appearance?) -> Appearance? {
        itemsDidChange()
        return appearance.map { ownCopy(of: $0) }
    }

    func ownCopy<Appearance: UIBarAppearance>(of appearance: Appearance) -> Appearance {
        let copy = appearance.copy(with: nil) as? Appearance ?? appearance
        copy.host = self
        return copy
    }
}
