/// The traits of a view or a view controller, and what they are made from.
@MainActor
struct TraitState {
    /// What the object last got from above. Until it is put somewhere, the screen's traits are the best guess.
    var inherited: UITraitCollection = UIScreen.main.traitCollection
    var overrides: TraitValues?
    var traits: UITraitCollection = UIScreen.main.traitCollection
    var watchers: [TraitWatcher] = []

    /// Tells an object, and those who watch it, that its traits have changed.
    func announce(changeFrom old: UITraitCollection, in environment: some UITraitEnvironment) {
        traits.performAsCurrent {
            environment.traitCollectionDidChange(old)
            for watcher in watchers { watcher.traitsDidChange(from: old, to: traits) }
        }
    }

    mutating func changeOverrides(_ change: (inout TraitValues) -> Void) {
        var values = overrides ?? .unspecified
        change(&values)
        overrides = values == .unspecified ? nil : values
    }

    /// Takes in what is inherited now. Returns the former traits if they changed.
    mutating func resolve(inheriting new: UITraitCollection?, imposing imposed: TraitValues? = nil)
        -> UITraitCollection?
    {
        if let new { inherited = new }
        let result = inherited.overridden(by: imposed).overridden(by: overrides)
        return result === traits || result.values == traits.values ? nil : exchange(&traits, with: result)
    }
}
