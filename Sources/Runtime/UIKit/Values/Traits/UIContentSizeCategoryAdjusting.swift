/// A view that supports Dynamic Type.
@preconcurrency @MainActor
public protocol UIContentSizeCategoryAdjusting: NSObjectProtocol {
    var adjustsFontForContentSizeCategory: Bool { get set }
}

extension UIContentSizeCategoryAdjusting where Self: UITraitEnvironment {
    /// The font at the current Dynamic Type size, if `adjustsFontForContentSizeCategory` is set.
    func adjustedForDynamicType(_ font: UIFont) -> UIFont {
        adjustsFontForContentSizeCategory ? font.adjusted(to: .resolved(from: traitCollection)) : font
    }
}
