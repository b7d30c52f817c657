// Traits by their types.
@available(iOS 17, *)
extension UITraitCollection {
    public typealias TraitMutations = (inout any UIMutableTraits) -> Void

    public static var systemTraitsAffectingColorAppearance: [UITrait] {
        TraitValues.systemTraits.filter { $0.affectsColorAppearance }
    }

    public static var systemTraitsAffectingImageLookup: [UITrait] {
        TraitValues.systemTraits.filter { $0 != UITraitForceTouchCapability.self }
    }

    public convenience init(mutations: TraitMutations) {
        self.init(UITraitCollection().modifyingTraits(mutations).values)
    }

    public convenience init<Trait: UITraitDefinition>(_ trait: Trait.Type, value: Trait.Value) {
        self.init { $0[trait] = value }
    }

    public subscript<Trait: UITraitDefinition>(trait: Trait.Type) -> Trait.Value { values[trait] }

    public func modifyingTraits(_ mutations: TraitMutations) -> UITraitCollection {
        var traits: any UIMutableTraits = UITraitOverrides(values: values)
        mutations(&traits)
        return UITraitCollection((traits as? UITraitOverrides)?.values ?? values)
    }

    public func replacing<Trait: UITraitDefinition>(_ trait: Trait.Type, value: Trait.Value) -> UITraitCollection {
        modifyingTraits { $0[trait] = value }
    }

    public func changedTraits(from traitCollection: UITraitCollection?) -> [UITrait] {
        let other = traitCollection?.values ?? .unspecified
        let own = values.custom.merging(other.custom) { $1 }.values.map(\.trait).sorted { $0.name < $1.name }
        return (TraitValues.systemTraits + own).filter { values.differs(from: other, in: $0) }
    }
}
