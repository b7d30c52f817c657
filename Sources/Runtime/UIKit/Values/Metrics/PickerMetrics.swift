/// The metrics of `UIPickerView` and `UIDatePicker`.
struct PickerMetrics {
    /// Of the highlight behind the selected row. Nil makes a capsule.
    var selectionCornerRadius: CGFloat?
    /// Of a compact date picker's labels.
    var compactCornerRadius: CGFloat
    var isCompactByDefault: Bool

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(selectionCornerRadius: 8, compactCornerRadius: 8, isCompactByDefault: true),
        from26: Self(selectionCornerRadius: nil, compactCornerRadius: 17, isCompactByDefault: true)
    )
    .before(14) { $0.isCompactByDefault = false }
}
