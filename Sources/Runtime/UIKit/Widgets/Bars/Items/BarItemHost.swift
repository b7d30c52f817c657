/// The bar that shows an item or an appearance, and is updated when that changes.
@preconcurrency @MainActor
protocol BarItemHost: AnyObject {
    func itemsDidChange()
}

extension BarItemHost {
    /// Copies an appearance that has just been set. Later changes to the copy update the bar.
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
