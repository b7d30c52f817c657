/// How wide a column of text may grow.
@MainActor
enum ReadableWidth {
    /// The limit at each of the twelve text sizes up to iOS 18. Only 672, at the default size, is well attested.
    private static let limits: [CGFloat] = [560, 600, 632, 672, 744, 824, 896, 1040, 1208, 1400, 1632, 1816]

    /// `margins`, with the sides widened alike until what lies between them in `view` is readable.
    static func narrow(_ margins: UIEdgeInsets, in view: UIView) -> UIEdgeInsets {
        let traits = view.traitCollection
        let index = UIContentSizeCategory.all.firstIndex(of: traits.preferredContentSizeCategory) ?? 3
        let limit = (limits[index] * ReadableWidthMetrics.table[traits].scale).rounded()
        let excess = max(0, view.bounds.width - margins.horizontal - limit) / 2
        return margins.adding(UIEdgeInsets(top: 0, left: excess, bottom: 0, right: excess))
    }
}
