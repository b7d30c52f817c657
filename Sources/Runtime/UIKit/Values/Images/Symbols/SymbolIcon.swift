import OnionDrawing
import OnionSystem

/// A symbol that is drawn from SVG: an app's own, or one of the Bootstrap Icons, from Debian's package, standing for a
/// symbol that has no glyph of our own.
struct SymbolIcon: Hashable {
    private static let folder: String = Prerequisite.icons.name
    private static let variants: Set<Substring> = ["circle", "square", "fill"]

    private let drawing: [UInt8]
    /// In the drawing's own units.
    private let width: Double
    let size: CGSize

    init(drawing: [UInt8], width: Double, size: CGSize) {
        self.drawing = drawing
        self.width = width
        self.size = size
    }

    /// Finds the icon of the same words, or the one that the table names. A missing `.fill` falls back to the outline.
    init?(symbolName: String) {
        var parts = symbolName.split(separator: ".")
        guard parts.allSatisfy({ $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) } }) else { return nil }
        var suffix: [Substring] = []
        while parts.count > 1, let last = parts.last, Self.variants.contains(last) {
            suffix.insert(parts.removeLast(), at: 0)
        }
        let base = Self.names[parts.joined(separator: ".")] ?? parts.joined(separator: "-")
        let files = [suffix, suffix.filter { $0 != "fill" }].map {
            "\(Self.folder)/\(([base[...]] + $0).joined(separator: "-")).svg"
        }
        guard let data = files.lazy.compactMap(FileManager.default.contents).first else { return nil }
        self.init(drawing: Array(data), width: 16, size: CGSize(width: 19, height: 19))
    }

    func draw(in rect: CGRect, color: RGBA, on canvas: Canvas) {
        do {
            let pixels = max((Double(rect.width) * canvas.matrix.scale).rounded(), 1)
            canvas.draw(try VectorFormat.svg.draw(drawing, scale: pixels / width).bitmap, in: rect, tint: color)
        } catch {
            RuntimeLog.warn("A symbol cannot be drawn: \(error)")
        }
    }

    /// The icons whose words differ from the symbol's.
    private static let names: [String: String] = [
        "archivebox": "archive",
        "arrow.2.squarepath": "arrow-repeat",
        "arrow.triangle.2.circlepath": "arrow-repeat",
        "arrow.up.arrow.down": "arrow-down-up",
        "arrow.up.left.and.arrow.down.right": "arrows-angle-expand",
        "arrow.uturn.left": "arrow-return-left",
        "arrowtriangle.down": "caret-down",
        "arrowtriangle.left": "caret-left",
        "arrowtriangle.right": "caret-right",
        "arrowtriangle.up": "caret-up",
        "banknote": "cash",
        "barcode": "upc",
        "bolt": "lightning",
        "bubble.right": "chat-right",
        "building.2": "buildings",
        "car": "car-front",
        "chart.bar": "bar-chart",
        "chart.pie": "pie-chart",
        "checkmark.seal": "patch-check",
        "checkmark.shield": "shield-check",
        "creditcard": "credit-card",
        "desktopcomputer": "display",
        "doc.on.clipboard": "clipboard",
        "doc.on.doc": "files",
        "doc.viewfinder": "upc-scan",
        "dock.arrow.down.rectangle": "window-dock",
        "dock.arrow.up.rectangle": "window-dock",
        "dock.rectangle": "window-dock",
        "dot.radiowaves.left.and.right": "broadcast",
        "drop": "droplet",
        "face.smiling": "emoji-smile",
        "flame": "fire",
        "flashlight.off": "lightbulb-off",
        "flashlight.on": "lightbulb",
        "folder.badge.plus": "folder-plus",
        "gamecontroller": "controller",
        "graduationcap": "mortarboard",
        "hand.thumbsdown": "hand-thumbs-down",
        "hand.thumbsup": "hand-thumbs-up",
        "icloud": "cloud",
        "iphone": "phone",
        "laptopcomputer": "laptop",
        "light.beacon.max": "lightbulb",
        "line.3.horizontal.decrease": "filter",
        "link": "link-45deg",
        "list.dash": "list-ul",
        "list.number": "list-ol",
        "location": "cursor",
        "lock.open": "unlock",
        "mappin": "geo-alt",
        "mic.slash": "mic-mute",
        "moonphase.first.quarter": "circle-half",
        "paintbrush": "brush",
        "paintpalette": "palette",
        "person.2": "people",
        "person.3": "people",
        "person.badge.plus": "person-plus",
        "phone": "telephone",
        "qrcode": "qr-code",
        "rectangle.and.paperclip": "paperclip",
        "rectangle.portrait.and.arrow.right": "box-arrow-right",
        "slider.horizontal.3": "sliders",
        "snowflake": "snow",
        "sparkles": "stars",
        "speaker.slash": "volume-mute",
        "speaker.wave.2": "volume-up",
        "square.and.arrow.down": "box-arrow-in-down",
        "square.and.arrow.up.on": "box-arrow-up",
        "stethoscope": "heart-pulse",
        "sun.max": "sun",
        "textformat": "fonts",
        "textformat.size": "type",
        "timer": "stopwatch",
        "tray": "inbox",
        "video": "camera-video",
        "waveform": "soundwave",
    ]
}
