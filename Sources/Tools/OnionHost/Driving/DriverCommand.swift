import OnionSimulator
import UIKit

/// One thing that a flow does to a running app. Points are in the screen's coordinates.
package enum DriverCommand: Codable, Equatable, Sendable {
    /// Each touch lasts for `hold` seconds, with `gap` between them.
    case tap(CGPoint, count: Int, hold: Double, gap: Double)
    /// With `stops`, the finger comes to rest before it lifts.
    case swipe(from: CGPoint, to: CGPoint, duration: Double, stops: Bool)
    /// Key by key. A line feed is the return key, and a backspace the delete key.
    case type(String)
    case key(EditingKey)
    case hideKeyboard
    case rotate(toLandscape: Bool)
    case open(URL)
    case wait(Double)
    /// Permissions, the location and the keychain, as `Phone.change` takes them.
    case changePhone([String: String])
}

/// The screen once it has come to rest.
package struct ScreenState: Codable, Sendable {
    package var elements: [ScreenElement]
    /// A word for each view controller that shows.
    package var controllers: [String] = []
    package var size: CGSize
    /// Where the keyboard's keys begin. Nil while it is hidden.
    package var keyboardTop: CGFloat?
    /// Whether a timer or a delay is pending, so that waiting may change something.
    package var mayChange: Bool = false
    /// Why the last command could not be carried out.
    package var obstacle: String?

    package init(elements: [ScreenElement], size: CGSize) { (self.elements, self.size) = (elements, size) }

    @MainActor
    init(of screen: LiveScreen, obstacle: String? = nil) {
        let survey = ScreenSurvey(of: LiveScreen.windows)
        self.init(elements: survey.elements + [screen.returnKey].compactMap(\.self), size: UIScreen.main.bounds.size)
        (controllers, mayChange, self.obstacle) = (survey.controllers, AnimationClock.hasWork, obstacle)
        keyboardTop = screen.keysFrame.isEmpty ? nil : screen.keysFrame.minY
    }
}

@MainActor
extension DriverCommand {
    /// Carries it out on a manual clock, without waiting for what follows. Returns why it cannot, if it cannot.
    func perform(with pointer: Pointer) -> String? {
        switch self {
        case .tap(let point, let count, let hold, let gap):
            for index in 0..<count {
                if index > 0 { AnimationClock.advance(by: gap) }
                pointer.press(at: point)
                AnimationClock.advance(by: hold)
                pointer.release(age: hold)
            }
        case .swipe(let start, let end, let duration, let stops):
            let steps = max(Int((duration / AnimationClock.frameDuration).rounded()), 2)
            pointer.press(at: start)
            for step in 1...steps {
                let share = Double(step) / Double(steps)
                AnimationClock.advance(by: duration / Double(steps))
                let point = CGPoint(x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share)
                pointer.move(to: point, age: duration * share)
            }
            AnimationClock.advance(by: stops ? 0.2 : 0)
            pointer.release(age: duration + (stops ? 0.2 : 0))
        case .type(let text):
            guard text.isEmpty || FirstResponder.current is any UIKeyInput else {
                return "no field has the focus: tap one first"
            }
            for key in text {
                AnimationClock.commit()
                guard InputSession.type(key) else { break }
            }
        case .key(let key): key.press()
        case .changePhone(let settings): Phone.change(settings)
        case .hideKeyboard:
            for window in LiveScreen.windows { window.endEditing(false) }
            if FirstResponder.current is any UIKeyInput { return "the field refuses to end editing" }
        case .rotate(let toLandscape):
            var turned = Simulator.configuration
            turned.orientation = toLandscape ? .landscape : .portrait
            Simulator.apply(turned)
        case .open(let url):
            let link = IncomingLink(url)
            if let obstacle = link.obstacle { return obstacle }
            link.deliver()
        case .wait: break
        }
        return nil
    }
}
