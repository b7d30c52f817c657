import OnionSimulator
import UIKit

/// Turns the window's input into the actions that a flow can repeat.
@MainActor
struct ActionWatcher {
    private var touch: (start: CGPoint, end: CGPoint, screen: ScreenState)?

    /// Call it before the input is acted on.
    mutating func action(for input: LiveInput, on screen: LiveScreen, pointer: Pointer) -> UserAction? {
        switch input {
        case .press(let point): touch = screen.keysFrame.contains(point) ? nil : (point, point, ScreenState(of: screen))
        case .move(let point, _): touch?.end = point
        case .cancel: touch = nil
        case .release(let age):
            if let text = pointer.pendingText { return Self.typing(text) }
            return touch.take().map { .touch(from: $0.start, to: $0.end, duration: age, on: $0.screen) }
        case .scroll(let distance, _): return .scroll(by: distance)
        case .text(let text): return text.isEmpty ? nil : Self.typing(text)
        case .key(.enter): return Self.typing("\n")
        case .key(.backspace): return Self.typing("")
        case .key(let key):
            return key == .escape && FirstResponder.current is any UIKeyInput
                ? .key(.escape) : key == .tab ? .key(key) : nil
        case .configure(_, let settings):
            let isLandscape = Simulator.configuration.orientation == .landscape
            return settings.isLandscape == isLandscape ? nil : .rotate(toLandscape: settings.isLandscape)
        default: break
        }
        return nil
    }

    private static func typing(_ text: String) -> UserAction? {
        guard let field = FirstResponder.current as? any UIKeyInput else { return nil }
        return .type(field.isSecureTextEntry && !text.isEmpty && text != "\n" ? nil : text)
    }
}
