/// The metrics of `UITextField`.
struct TextFieldMetrics {
    /// The minimum height with the `.roundedRect` border style.
    var roundedRectHeight: CGFloat

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(roundedRectHeight: 34),
        from26: Self(roundedRectHeight: 34)
    )
    .before(13) { $0.roundedRectHeight = 30 }
}
