/// The metrics of `UIStepper`.
struct StepperMetrics {
    var height: CGFloat
    var cornerRadius: CGFloat

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(height: 32, cornerRadius: 8),
        from26: Self(height: 32, cornerRadius: 16)
    )
    .before(13) { $0.height = 29 }
}
