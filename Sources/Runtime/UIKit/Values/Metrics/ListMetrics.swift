/// The metrics of a table view, and of a collection view's list layout.
package struct ListMetrics: Sendable {
    /// The height of a table's row with one line of text in its `textLabel`.
    package var rowHeight: CGFloat
    /// The least height of a list content configuration, without the separator that a table adds.
    package var contentHeight: CGFloat
    package var cellVerticalMargin: CGFloat
    /// The least width of a list that has the wider side margin.
    var wideMarginWidth: CGFloat
    /// Of a section in the inset grouped style.
    var groupCornerRadius: CGFloat
    /// Whether that radius is at most half of the cell's height.
    var limitsCornerRadius: Bool
    /// Nil means one pixel.
    var separatorThickness: CGFloat?
    /// Whether a separator stops at the trailing margin.
    var insetsSeparatorEnd: Bool
    package var uppercasesHeaders: Bool
    /// The text of a group's header, and the space above and below it.
    var groupHeader: (style: UIFont.TextStyle, top: CGFloat, bottom: CGFloat)
    /// The space above the text in a table, whose header is 38 high on every system.
    var tableHeaderTop: CGFloat

    package static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(
            rowHeight: 44, contentHeight: 44, cellVerticalMargin: 11, wideMarginWidth: 390, groupCornerRadius: 10,
            limitsCornerRadius: false, separatorThickness: nil, insetsSeparatorEnd: false, uppercasesHeaders: true,
            groupHeader: (.footnote, 16, 6), tableHeaderTop: 16),
        from26: Self(
            rowHeight: 51, contentHeight: 52, cellVerticalMargin: 15, wideMarginWidth: 414, groupCornerRadius: 26,
            limitsCornerRadius: true, separatorThickness: 1, insetsSeparatorEnd: true, uppercasesHeaders: false,
            groupHeader: (.headline, 10, 10), tableHeaderTop: 7.5)
    )
    .before(11) { $0.cellVerticalMargin = 8 }

    package func sideMargin(forWidth width: CGFloat) -> CGFloat { width < wideMarginWidth ? 16 : 20 }
}
