import OnionHost

/// What `onion layout --format json` prints: one view a line, with its keys in a fixed order.
enum LayoutJSON {
    static let opening: String = #"{"version": 1, "screens": ["#

    static func text(for result: ScreenResult, _ capture: Capture) -> String {
        """

        {"name": \(result.screen.name.quoted), "device": \(result.device.id.quoted), "configuration": \
        {"orientation": \(capture.display.orientation.quoted), "ios": \(capture.display.system)}, \
        "unbuilt": [\(result.unbuilt.map(\.json).joined(separator: ", "))], "root":\
        \(tree(of: capture.views))}
        """
    }

    private static func tree(of views: [ViewRecord]) -> String {
        var text = ""
        for (index, view) in views.enumerated() {
            text += "\n" + String(repeating: "  ", count: view.depth + 1) + start(of: view)
            let isLast = index == views.count - 1
            let ending = view.depth + 1 - (isLast ? 0 : views[index + 1].depth)
            text += String(repeating: "]}", count: ending) + (ending > 0 && !isLast ? "," : "")
        }
        return text
    }

    /// A view's object, up to the bracket that its subviews follow.
    private static func start(of view: ViewRecord) -> String {
        let fields: KeyValuePairs<String, String?> = [
            "class": view.className.quoted, "id": view.id?.quoted, "identifier": view.identifier?.quoted,
            "controller": view.controller?.quoted, "frame": list(view.frame),
            "safeAreaInsets": list(view.safeAreaInsets.edges), "subviews": "[",
        ]
        return "{" + fields.compactMap { key, value in value.map { "\"\(key)\": \($0)" } }.joined(separator: ", ")
    }

    private static func list(_ figures: [Double]) -> String {
        "[" + figures.map { $0.isFinite ? $0.compactText : "null" }.joined(separator: ", ") + "]"
    }
}
