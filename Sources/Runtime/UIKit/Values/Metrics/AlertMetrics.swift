/// The metrics of an alert or an action sheet. They follow screenshots of iOS from memory, and were not measured on a
/// device.
struct AlertMetrics {
    /// Nil for an action sheet that spans the bottom of the screen.
    var width: CGFloat?
    var cornerRadius: CGFloat
    var rowHeight: CGFloat
    var textInset: CGFloat
    var textPadding: (top: CGFloat, bottom: CGFloat)
    /// The margin around the buttons. The gap between them is half of it.
    var buttonInset: CGFloat
    var fontSizes: (title: CGFloat, message: CGFloat, button: CGFloat)
    /// Whether the cancel button is separate, and the title and message are grey.
    var isSheet: Bool = false

    var hasCapsules: Bool { buttonInset > 0 }

    static let alert: VersionTable<Self> = VersionTable(
        upTo18: Self(
            width: 270, cornerRadius: 14, rowHeight: 44, textInset: 16, textPadding: (19, 16), buttonInset: 0,
            fontSizes: (17, 13, 17)),
        from26: glass)
    static let actionSheet: VersionTable<Self> = VersionTable(upTo18: sheet(width: nil), from26: glass)
    /// An action sheet on an iPad.
    static let popover: VersionTable<Self> = VersionTable(upTo18: sheet(width: 304), from26: glass)

    private static let glass: Self = Self(
        width: 320, cornerRadius: 34, rowHeight: 48, textInset: 30, textPadding: (22, 16), buttonInset: 16,
        fontSizes: (17, 15, 17))

    private static func sheet(width: CGFloat?) -> Self {
        Self(
            width: width, cornerRadius: 14, rowHeight: 57, textInset: 16, textPadding: (14, 10), buttonInset: 0,
            fontSizes: (13, 13, 20), isSheet: true)
    }
}
