extension UIColor {
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    public convenience init(resource: ColorResource) {
        let color = UIColor(named: resource.name, in: resource.bundle, compatibleWith: nil)
        if color == nil { RuntimeLog.warn("There is no colour named '\(resource.name)' in the asset catalog") }
        self.init(source: (color ?? .clear).source)
    }

    /// A colour with variants follows the traits of the view that shows it.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard let set = AssetCatalog.of(bundle ?? .main).set(named: name, kind: "colorset")?.contents,
            let first = set.variant(for: traitCollection ?? .current)?.color?.value
        else { return nil }
        guard set.colors?.count != 1 else {
            self.init(source: first.source)
            return
        }
        self.init(dynamicProvider: { set.variant(for: $0)?.color?.value ?? first })
    }
}

extension AssetSet.Color {
    var value: UIColor? {
        if let reference { return UIColor.systemColor(named: reference) }
        let levels = (components ?? [:]).mapValues(\.level)
        let alpha = levels["alpha"] ?? 1
        if let white = levels["white"] { return UIColor(white: white, alpha: alpha) }
        guard let red = levels["red"], let green = levels["green"], let blue = levels["blue"] else { return nil }
        if space == "extended-linear-srgb" {
            let encoded = [red, green, blue].map(ColorComponents.encoded)
            return UIColor(red: encoded[0], green: encoded[1], blue: encoded[2], alpha: alpha)
        }
        return space == "display-p3"
            ? UIColor(displayP3Red: red, green: green, blue: blue, alpha: alpha)
            : UIColor(red: red, green: green, blue: blue, alpha: alpha)
    }
}
