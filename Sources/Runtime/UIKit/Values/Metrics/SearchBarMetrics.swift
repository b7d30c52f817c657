/// The metrics of `UISearchBar` and its text field.
struct SearchBarMetrics {
    /// Without the scope bar.
    var height: CGFloat
    var fieldHeight: CGFloat
    /// Nil makes a capsule.
    var fieldCornerRadius: CGFloat?
    var hasBackground: Bool

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(height: 56, fieldHeight: 36, fieldCornerRadius: 10, hasBackground: true),
        from26: Self(height: 64, fieldHeight: 44, fieldCornerRadius: nil, hasBackground: false)
    )
    .before(11) { $0.height = 44 }
}
