extension UIColor {
    /// Whether the colour's value depends on traits or on a view's tint.
    var isDynamic: Bool {
        switch source {
        case .rgb, .gray: false
        case .system, .tint, .provider, .faded: true
        }
    }

    /// The colour under the current traits.
    var fixed: UIColor { isDynamic ? resolvedColor(with: .current) : self }

    /// The colour's sRGB value under the current traits.
    var components: ColorComponents {
        switch source {
        case .rgb(let value): value
        case .gray(let white, let alpha): ColorComponents(red: white, green: white, blue: white, alpha: alpha)
        default: fixed.components
        }
    }

    /// The fixed colour that a view with these traits and this tint shows.
    package func resolved(with traits: UITraitCollection, tint: @autoclosure () -> UIColor?) -> UIColor {
        switch source {
        case .rgb, .gray: self
        case .system(let color): UIColor(source: .rgb(color.components(for: traits)))
        case .tint: (tint() ?? .systemBlue).resolved(with: traits, tint: nil)
        case .provider(let provider): provider(traits).resolved(with: traits, tint: tint())
        case .faded(let base, let alpha): base.resolved(with: traits, tint: tint()).withAlphaComponent(alpha)
        }
    }
}
