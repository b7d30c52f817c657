import OnionHost

/// What `onion layout` prints for a reader.
enum LayoutText {
    static func text(for result: ScreenResult, _ capture: Capture) -> String {
        let display =
            "\(capture.display.orientation), iOS \(capture.display.system)" + (result.language.map { ", " + $0 } ?? "")
        let heading =
            "\(result.screen.name) on \(result.device.id) (\(display))" + (result.isIncomplete ? ", incomplete" : "")
        let gaps =
            (result.screen.route?.steps ?? []).map { "  - " + $0 } + result.unbuilt.map { "  not built: \($0.summary)" }
        return ([heading] + gaps + capture.views.map(line)).map(\.printable).joined(separator: "\n")
    }

    private static func line(for view: ViewRecord) -> String {
        let insets = view.safeAreaInsets.edges
        let words = [
            view.controller.map { $0 + ":" }, view.className, list(view.frame),
            view.identifier?.quoted, view.id.map { "#" + $0 },
            insets.allSatisfy { $0 == 0 } ? nil : "safe area " + list(insets), view.isHidden ? "hidden" : nil,
        ]
        return String(repeating: "  ", count: view.depth + 1) + words.compactMap { $0 }.joined(separator: " ")
    }

    private static func list(_ figures: [Double]) -> String {
        "(" + figures.map(\.compactText).joined(separator: ", ") + ")"
    }
}
