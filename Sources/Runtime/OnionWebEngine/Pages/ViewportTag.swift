/// Works out the layout width that a phone gives a page. WebKitGTK is a desktop engine, and ignores the viewport tag.
package enum ViewportTag {
    /// The width in CSS pixels of a page that does not say.
    private static let desktopWidth: Double = 980

    /// The points to a CSS pixel.
    ///
    /// - Parameters:
    ///   - content: What `<meta name="viewport">` says, if there is one.
    ///   - width: The viewport's, in points.
    package static func scale(for content: String?, width: Double) -> Double {
        var values: [Substring: Substring] = [:]
        let words: [Substring] = (content ?? "").lowercased().split { $0.isWhitespace || ",;=".contains($0) }
        for (name, value) in zip(words, words.dropFirst()) { values[name] = value }
        func number(_ name: Substring) -> Double? { values[name].flatMap(Double.init).flatMap { $0 > 0 ? $0 : nil } }

        let stated: Double? = values["width"] == "device-width" ? width : number("width")
        let scale: Double = number("initial-scale") ?? width / (stated ?? max(desktopWidth, width))
        return width > 0 ? min(max(scale, 0.1), 10) : 1
    }
}
