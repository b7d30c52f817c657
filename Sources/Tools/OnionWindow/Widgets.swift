/// The window's widgets, by their names in its description. No text of the user's is ever part of that.
@MainActor
struct Widgets {
    static let panelWidth: Double = 280

    private let builder: GTK.Object = GTK.makeBuilder(Self.description, -1)

    subscript(name: String) -> GTK.Object { GTK.builtObject(builder, name) }

    private static func object(
        _ type: String, _ name: String? = nil, _ properties: KeyValuePairs<String, String> = [:], role: String? = nil,
        _ children: String...
    ) -> String {
        let body = properties.map { "<property name='\($0)'>\($1)</property>" } + children
        let object = "<object class='Gtk\(type)'\(name.map { " id='\($0)'" } ?? "")>\(body.joined())</object>"
        return name == "window" ? object : "<child\(role.map { " type='\($0)'" } ?? "")>\(object)</child>"
    }

    private static func style(_ name: String) -> String { "<style><class name='\(name)'/></style>" }

    private static func text(_ name: String) -> String {
        let properties: KeyValuePairs<String, String> = [
            "xalign": "0", "yalign": "0", "wrap": "1", "wrap-mode": "word-char", "selectable": "1", "margin-start": "6",
            "margin-end": "6", "margin-top": "6", "margin-bottom": "6",
        ]
        return object("Label", name, properties, style(name == "problem" ? "monospace" : "caption"))
    }

    private static func check(_ name: String, _ label: String, _ shortcut: String) -> String {
        object("CheckButton", name, ["label": label, "tooltip-text": shortcut, "focus-on-click": "0"])
    }

    private static let stage: String = object(
        "Overlay", nil, ["hexpand": "1"], object("DrawingArea", "stage", ["focusable": "1"]),
        object(
            "ScrolledWindow", "banner",
            [
                "valign": "end", "visible": "0", "hscrollbar-policy": "never", "propagate-natural-height": "1",
                "min-content-height": "160", "max-content-height": "320",
            ], role: "overlay", style("osd"), text("problem")))

    private static let inspector: String = object(
        "Box", "inspector", ["orientation": "vertical", "vexpand": "1", "visible": "0", "homogeneous": "1"],
        object("ScrolledWindow", nil, ["has-frame": "1"], object("ListBox", "tree")),
        object("ScrolledWindow", nil, ["hscrollbar-policy": "never"], text("details")))

    private static let controls: String = object(
        "Box", nil,
        [
            "orientation": "vertical", "spacing": "6", "margin-start": "10", "margin-end": "10", "margin-top": "10",
            "margin-bottom": "10",
        ],
        object("DropDown", "screen", ["tooltip-text": "Ctrl+Page Up and Ctrl+Page Down", "visible": "0"]),
        object("DropDown", "device", ["tooltip-text": "Ctrl+[ and Ctrl+]"]),
        object("DropDown", "textSize", ["tooltip-text": "Ctrl+minus and Ctrl+plus"]),
        check("landscape", "Landscape", "Ctrl+L"), check("dark", "Dark", "Ctrl+D"),
        check("mirrored", "Right to left", "Ctrl+M"), check("inspecting", "Inspector", "Ctrl+I"),
        object("Button", "reload", ["label": "Reload", "tooltip-text": "Ctrl+R", "focus-on-click": "0"]), inspector)

    private static let description: String =
        "<interface>"
        + object(
            "Window", "window", [:],
            object(
                "Box", nil, [:], stage,
                object("ScrolledWindow", nil, ["width-request": "\(Int(panelWidth))", "hexpand": "0"], controls)))
        + "</interface>"
}
