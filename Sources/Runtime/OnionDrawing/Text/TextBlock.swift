/// Text and the space available to it, to be measured and drawn.
package struct TextBlock: Hashable, Sendable {
    package var text: StyledText
    package var width: Double
    /// Lines that would end below this height are left out, except for the first.
    package var height: Double
    /// The most lines to set; 0 for any number.
    package var lineLimit: Int

    package init(_ text: StyledText, width: Double = .infinity, height: Double = .infinity, lineLimit: Int = 0) {
        (self.text, self.lineLimit) = (text, lineLimit)
        self.width = width < Self.longestLine ? max(width, 0) : .infinity
        self.height = height.isNaN ? .infinity : height
    }

    /// Pango counts 1024ths of a point in 32 bits.
    static let longestLine: Double = 1_000_000

    /// The size of the text once set. Results are cached.
    package var metrics: TextMetrics { TextEngine.withShared { $0.metrics(of: self) } }

    /// Draws the text with the top left corner of its box at a point.
    package func draw(on canvas: Canvas, x: Double, y: Double) {
        TextEngine.withShared { $0.draw(self, on: canvas, x: x, y: y) }
    }
}

/// The size of laid-out text, in points and not rounded.
package struct TextMetrics: Hashable, Sendable {
    package var width: Double = 0
    package var height: Double = 0
    /// Both are measured from the top.
    package var firstBaseline: Double = 0
    package var lastBaseline: Double = 0
    package var lineCount: Int = 0
    /// Whether some of the text is left out, or runs past the width.
    package var isTruncated: Bool = false

    package init() {}
}
