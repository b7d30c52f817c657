import OnionFormats
import OnionHost

/// The JSON that `onion layout --format json` prints.
enum LayoutJSON {
    /// The whole report but for its screens, cut in two where they belong.
    static func envelope(for run: RunReport) -> (opening: String, ending: String) {
        let report: JSONValue = [
            "version": JSONValue(1), "screens": [], "code": run.code.json, "failures": .array(run.failures.map(\.json)),
        ]
        let text = report.text.defusingJSON
        let endOfScreens = text.firstIndex(of: "]") ?? text.endIndex
        return (String(text[..<endOfScreens]), String(text[endOfScreens...]))
    }

    static func text(for result: ScreenResult, _ capture: Capture) -> String {
        let screen: JSONValue = [
            "name": .string(result.screen.name), "device": .string(result.device.id),
            "configuration": [
                "orientation": .string(capture.display.orientation), "ios": JSONValue(capture.display.system),
                "language": result.language.map(JSONValue.string),
            ],
            "flow": result.screen.route.map { JSONValue($0.steps) },
            "unbuilt": .array(result.unbuilt.map(\.json)), "root": tree(of: capture.views),
        ]
        return screen.text.defusingJSON
    }

    /// The records list parents first, so going backwards finishes each view's subviews before the view itself.
    private static func tree(of views: [ViewRecord]) -> JSONValue {
        var finishedByDepth: [Int: [JSONValue]] = [:]
        for view in views.reversed() {
            let subviews = finishedByDepth.removeValue(forKey: view.depth + 1) ?? []
            finishedByDepth[view.depth, default: []].append(json(for: view, subviews: subviews.reversed()))
        }
        return finishedByDepth[0]?.first ?? .null
    }

    private static func json(for view: ViewRecord, subviews: [JSONValue]) -> JSONValue {
        [
            "class": .string(view.className), "id": view.id.map(JSONValue.string),
            "identifier": view.identifier.map(JSONValue.string), "controller": view.controller.map(JSONValue.string),
            "frame": list(view.frame), "safeAreaInsets": list(view.safeAreaInsets.edges), "subviews": .array(subviews),
        ]
    }

    private static func list(_ numbers: [Double]) -> JSONValue {
        .array(numbers.map { .number($0.roundedForReport) })
    }
}
