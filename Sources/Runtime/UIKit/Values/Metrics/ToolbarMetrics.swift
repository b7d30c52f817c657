/// The metrics of `UIToolbar`.
struct ToolbarMetrics {
    /// The height of the bar and of its items. Nil where it depends on the device.
    var height: CGFloat?

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(height: nil),
        from26: Self(height: 48))
}
