/// The metrics of a table view, and of a collection view's list layout.
package struct ListMetrics: Sendable {
    /// The height of a row with one line of text.
    package var rowHeight: CGFloat
    package var cellVerticalMargin: CGFloat
    /// Of a section in the inset grouped style.
    var groupCornerRadius: CGFloat
    /// Whether that radius is at most half of the cell's height.
    var limitsCornerRadius: Bool
    /// Nil means one pixel.
    var separatorThickness: CGFloat?
    /// Whether a separator stops at the trailing margin.
    var insetsSeparatorEnd: Bool
    package var uppercasesHeaders: Bool

    package static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(
            rowHeight: 44, cellVerticalMargin: 11, groupCornerRadius: 10, limitsCornerRadius: false,
            separatorThickness: nil, insetsSeparatorEnd: false, uppercasesHeaders: true),
        from26: Self(
            rowHeight: 51, cellVerticalMargin: 15, groupCornerRadius: 26, limitsCornerRadius: true,
            separatorThickness: 1, insetsSeparatorEnd: true, uppercasesHeaders: false)
    )
    .before(11) { $0.cellVerticalMargin = 8 }
}
