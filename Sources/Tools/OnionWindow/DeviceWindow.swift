internal import COnionPangoCairo
import Foundation
import OnionGLib
import OnionHost
import OnionSystem

/// A desktop window with a device's screen and its controls. It knows nothing of where the screen comes from.
@MainActor
package final class DeviceWindow {
    package enum Event {
        case input(LiveInput)
        case controls(Controls)
        /// The screen has another place or scale.
        case placed
        case reload
        case close
    }

    /// What a monitor must spare for title bars and the desktop's own panels.
    private static let spareRoom: Double = 100
    private static let shortcuts: [String: (inout Controls) -> Void] = [
        "Ctrl+l": { $0.settings.isLandscape.toggle() }, "Ctrl+d": { $0.settings.isDark.toggle() },
        "Ctrl+m": { $0.settings.isRightToLeft.toggle() }, "Ctrl+i": { $0.isInspecting.toggle() },
        "Ctrl+plus": { $0.textSize += 1 }, "Ctrl+equal": { $0.textSize += 1 }, "Ctrl+minus": { $0.textSize -= 1 },
        "Ctrl+bracketright": { $0.device += 1 }, "Ctrl+bracketleft": { $0.device -= 1 },
        "Ctrl+page_down": { $0.screen += 1 }, "Ctrl+page_up": { $0.screen -= 1 },
    ]

    package var onEvent: (Event) -> Void = { _ in }

    private let widgets: Widgets
    private let stage: DeviceView
    private var panel: ControlPanel?
    private var inspector: InspectorPanel?
    private var typing: KeyboardInput?

    package var placement: Placement { stage.placement }
    /// The display's pixels to a point.
    package var scale: Double { stage.scale }

    /// - Parameter screen: The size in points to expect, until the first frame tells.
    package init(devices: [String], controls: Controls, screen: CGSize) throws(SystemError) {
        try GTK.start()
        widgets = Widgets()
        stage = DeviceView(widgets["stage"], screen: screen, room: Self.fit(widgets["window"], to: screen))
        stage.onPlacementChange = { [self] in onEvent(.placed) }
        stage.onFrameShown = { [self] in onEvent(.input(.frameShown)) }
        panel = ControlPanel(widgets, devices: devices, controls: controls) { [self] in
            _ = GTK.grabFocus(stage.widget)
            onEvent(.controls($0))
        }
        inspector = InspectorPanel(widgets, send: send)
        typing = KeyboardInput(on: stage, send: send)
        MouseInput(on: stage, send: send)
        Signal.connect(widgets["reload"], "clicked") { [self] _ in onEvent(.reload) }
        Signal.connect(widgets["window"], "close-request") { [self] signal in
            onEvent(.close)
            signal.markHandled()
        }
        let keys = GTK.makeKeys()
        Signal.connect(keys, "key-pressed") { [self] in performShortcut($0) }
        GTK.addController(widgets["window"], keys)
        _ = GTK.grabFocus(stage.widget)
    }

    package func open() { GTK.present(widgets["window"]) }

    package func show(title: String) { GTK.setTitle(widgets["window"], title) }

    package func show(screens: [String], chosen: Int) { panel?.show(screens: screens, chosen: chosen) }

    /// Shows an error over the screen's lower edge, or with nil takes that away.
    package func show(problem: String?) {
        GTK.setLabel(widgets["problem"], problem ?? "")
        GTK.setVisible(widgets["banner"], problem == nil ? 0 : 1)
    }

    package func show(_ output: LiveOutput, pixels: Data) {
        switch output {
        case .frame(let frame):
            let old = stage.screen
            stage.show(frame, pixels: pixels)
            if stage.screen != old { _ = Self.fit(widgets["window"], to: stage.screen) }
        case .report(let report): inspector?.show(report)
        case .caret(let caret): typing?.follow(caret: caret)
        case .copied(let text): typing?.copy(text)
        case .failure(let text): show(problem: text)
        case .ran, .state, .did: break
        }
    }

    private func send(_ input: LiveInput) {
        if case .chooseView = input { panel?.change { $0.isInspecting = true } }
        if case .press = input {
            _ = GTK.grabFocus(stage.widget)
            typing?.interrupt()
        }
        onEvent(.input(input))
    }

    private func performShortcut(_ signal: Signal) {
        let name = KeyboardInput.keyName(in: signal)
        if let change = Self.shortcuts[name] {
            panel?.change(change)
        } else if let event: Event = ["Ctrl+r": .reload, "Ctrl+q": .close, "Ctrl+w": .close][name] {
            onEvent(event)
        } else {
            return
        }
        signal.markHandled()
    }

    /// Asks for the size that shows a screen best, and returns the stage's share of it.
    private static func fit(_ window: GTK.Object, to screen: CGSize) -> CGSize {
        var geometry: [Int32] = [0, 0, .max, .max]
        if let monitor = GTK.display(window).flatMap({ GTK.monitors($0) }).flatMap({ GTK.listItem($0, 0) }) {
            GTK.monitorGeometry(monitor, &geometry)
            g_object_unref(monitor)
        }
        let limit = CGSize(width: Double(geometry[2]) - Widgets.panelWidth, height: Double(geometry[3]) - spareRoom)
        let room = Placement.room(for: screen, within: limit)
        GTK.setSize(window, Int32(room.width + Widgets.panelWidth), Int32(room.height))
        return room
    }
}
