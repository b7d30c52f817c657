/// The metrics of `UINavigationBar`.
struct NavigationBarMetrics {
    /// Nil means the same height as outside a sheet.
    var heightInSheet: CGFloat?
    /// Nil means the height of the bar.
    var itemHeight: CGFloat?
    /// How far the back button extends into the margin.
    var backButtonOutset: CGFloat
    var showsBackTitle: Bool

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(heightInSheet: 56, itemHeight: nil, backButtonOutset: 8, showsBackTitle: true),
        from26: Self(heightInSheet: nil, itemHeight: 44, backButtonOutset: 0, showsBackTitle: false))
}
