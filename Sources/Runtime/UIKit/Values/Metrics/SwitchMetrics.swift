/// The metrics of `UISwitch`.
struct SwitchMetrics {
    var size: CGSize
    var thumbSize: CGSize
    var offColor: UIColor

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(
            size: CGSize(width: 51, height: 31), thumbSize: CGSize(width: 27, height: 27),
            offColor: .secondarySystemFill),
        from26: Self(
            size: CGSize(width: 63, height: 28), thumbSize: CGSize(width: 37, height: 24), offColor: .tertiaryLabel))
}
