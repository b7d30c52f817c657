/// The metrics of `UITabBar`.
struct TabBarMetrics {
    /// The floating capsule that holds the tabs.
    struct Capsule {
        /// The minimum distance from the sides and the bottom of the bar.
        var margin: CGFloat
        var padding: CGFloat
        var tabWidth: CGFloat
        var height: CGFloat
    }

    var unselectedColor: UIColor
    var selectedBackgroundColor: UIColor?
    /// Nil where the tabs fill the bar.
    var capsule: Capsule?

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(unselectedColor: .systemGray, selectedBackgroundColor: nil, capsule: nil),
        from26: Self(
            unselectedColor: .label, selectedBackgroundColor: .tertiarySystemFill,
            capsule: Capsule(margin: 21, padding: 4, tabWidth: 94, height: 62)))
}
