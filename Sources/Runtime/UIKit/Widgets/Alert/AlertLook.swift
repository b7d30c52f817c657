/// The measures of an alert's card. They follow screenshots of iOS from memory, and were not measured on a device.
struct AlertLook {
    /// Nil for a sheet that spans the bottom of the screen.
    var width: CGFloat?
    let cornerRadius: CGFloat
    let rowHeight: CGFloat
    let textInset: CGFloat
    let textPadding: (top: CGFloat, bottom: CGFloat)
    /// Around the buttons. Half of it lies between them.
    let buttonInset: CGFloat
    let fontSizes: (title: CGFloat, message: CGFloat, button: CGFloat)
    /// Whether cancel stands apart, and the texts are pale.
    var isSheet: Bool = false

    var hasCapsules: Bool { buttonInset > 0 }

    static let alert: AlertLook = AlertLook(
        width: 270, cornerRadius: 14, rowHeight: 44, textInset: 16, textPadding: (19, 16), buttonInset: 0,
        fontSizes: (17, 13, 17))

    static let sheet: AlertLook = AlertLook(
        cornerRadius: 14, rowHeight: 57, textInset: 16, textPadding: (14, 10), buttonInset: 0, fontSizes: (13, 13, 20),
        isSheet: true)

    /// From iOS 26, for alerts and action sheets alike.
    static let glass: AlertLook = AlertLook(
        width: 320, cornerRadius: 34, rowHeight: 48, textInset: 30, textPadding: (22, 16), buttonInset: 16,
        fontSizes: (17, 15, 17))
}

extension UIAlertController {
    /// On an iPad an action sheet stands beside what called it up, and has no cancel button.
    var isPopover: Bool { preferredStyle == .actionSheet && UIScreen.main.traitCollection.userInterfaceIdiom == .pad }

    var look: AlertLook {
        if UIScreen.main.traitCollection.system >= 26 { return .glass }
        var look: AlertLook = preferredStyle == .alert ? .alert : .sheet
        if isPopover { look.width = 304 }
        return look
    }
}
