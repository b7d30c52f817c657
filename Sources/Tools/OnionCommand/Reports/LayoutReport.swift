/// Writes what `onion layout` prints a screen at a time, so that no run has to hold all of its trees.
struct LayoutReport {
    let isJSON: Bool
    private var hasScreens: Bool = false

    init(isJSON: Bool) { self.isJSON = isJSON }

    /// What follows the last screen.
    func ending(for run: RunReport) -> String {
        guard isJSON else { return "" }
        let (opening, ending) = LayoutJSON.envelope(for: run)
        return (hasScreens ? "\n" : opening) + ending + "\n"
    }

    /// The next piece of the report. A screen that failed adds nothing.
    mutating func add(_ result: ScreenResult) -> String {
        guard let capture = result.capture else { return "" }
        defer { hasScreens = true }
        return isJSON
            ? (hasScreens ? "," : LayoutJSON.envelope(for: RunReport()).opening) + "\n"
                + LayoutJSON.text(for: result, capture)
            : (hasScreens ? "\n" : "") + LayoutText.text(for: result, capture) + "\n"
    }
}
