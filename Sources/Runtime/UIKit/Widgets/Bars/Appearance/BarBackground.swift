/// The background and the shadow of a bar.
@MainActor
struct BarBackground {
    static let material: BarBackground = BarBackground(effect: chrome, shadowColor: hairline)
    static let opaque: BarBackground = BarBackground(color: .systemBackground, shadowColor: hairline)
    static let clear: BarBackground = BarBackground()

    static let chrome: UIBlurEffect = UIBlurEffect(style: .systemChromeMaterial)

    private static let hairline: UIColor = UIColor {
        $0.userInterfaceStyle == .dark ? UIColor(white: 1, alpha: 0.15) : UIColor(white: 0, alpha: 0.3)
    }

    /// The blur behind the colour and the image.
    var effect: UIBlurEffect?
    var color: UIColor?
    var image: UIImage?
    var imageMode: UIView.ContentMode = .scaleToFill
    var shadowColor: UIColor?
    var shadowImage: UIImage?

    /// Whether it has more than the system's blur.
    var isCustom: Bool { color != nil || image != nil }
}
