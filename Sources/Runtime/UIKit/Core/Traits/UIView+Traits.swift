extension UIView {
    @available(iOS 17, *)
    public var traitOverrides: UITraitOverrides {
        get { UITraitOverrides(values: traitState.overrides ?? .unspecified) }
        set { overrideTraits { $0 = newValue.values } }
    }

    /// Traits are passed on as soon as they change, so they are never out of date.
    @available(iOS 17, *)
    open func updateTraitsIfNeeded() { TraitResolver.update(self) }

    open class func userInterfaceLayoutDirection(
        for attribute: UISemanticContentAttribute
    ) -> UIUserInterfaceLayoutDirection {
        userInterfaceLayoutDirection(for: attribute, relativeTo: UIApplication.shared.userInterfaceLayoutDirection)
    }

    open class func userInterfaceLayoutDirection(
        for semanticContentAttribute: UISemanticContentAttribute,
        relativeTo layoutDirection: UIUserInterfaceLayoutDirection
    ) -> UIUserInterfaceLayoutDirection {
        switch semanticContentAttribute {
        case .unspecified: layoutDirection
        case .playback, .spatial, .forceLeftToRight: .leftToRight
        case .forceRightToLeft: .rightToLeft
        }
    }

    func overrideTraits(_ change: (inout TraitValues) -> Void) {
        traitState.changeOverrides(change)
        TraitResolver.update(self)
    }

    /// Redoes all that may depend on the reading direction or another trait.
    func refreshForEnvironment() {
        heldConstraints.ordered.forEach(constraintDidChange)
        invalidateGuides()
        InsetsResolver.update(self)
        environmentDidChange()
        setNeedsLayout()
        setNeedsDisplay()
    }
}
