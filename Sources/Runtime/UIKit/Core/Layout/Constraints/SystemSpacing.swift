/// The distances that stand where code or a file asks for "standard" spacing.
@MainActor
enum SystemSpacing {
    static let betweenSiblings: CGFloat = 8

    /// From the last baseline of `upper` to the first of `lower`, such that their lines of text follow on.
    ///
    /// Apple publishes no formula; this leaves the standard gap between the two lines.
    static func betweenBaselines(of upper: UIView?, and lower: UIView?) -> CGFloat {
        (upper?.forLastBaselineLayout.naturalBaselines.last ?? 0) + betweenSiblings
            + (lower?.forFirstBaselineLayout.naturalBaselines.first ?? 0)
    }
}

extension NSLayoutConstraint {
    /// Sets the constant to a multiple of the system's spacing from the second item to the first.
    func spacedBySystem(times multiplier: CGFloat) -> NSLayoutConstraint {
        constant =
            multiplier
            * SystemSpacing.betweenBaselines(
                of: secondAttribute.isBaseline ? secondItem as? UIView : nil,
                and: firstAttribute.isBaseline ? firstItem as? UIView : nil)
        return self
    }
}
