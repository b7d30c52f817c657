extension UIViewController {
    @available(iOS 17, *)
    public var traitOverrides: UITraitOverrides {
        get { UITraitOverrides(values: traitState.overrides ?? .unspecified) }
        set { overrideTraits { $0 = newValue.values } }
    }

    @available(iOS 17, *)
    open func updateTraitsIfNeeded() { TraitResolver.update(self) }

    func overrideTraits(_ change: (inout TraitValues) -> Void) {
        traitState.changeOverrides(change)
        TraitResolver.update(self)
    }
}
