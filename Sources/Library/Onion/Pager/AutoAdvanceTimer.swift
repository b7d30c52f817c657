import UIKit

/// Fires each time that a pager has been left alone for an interval.
///
/// A display link stops while the app is in the background, and follows the test kit's clock, as a `Timer` does not.
@MainActor
final class AutoAdvanceTimer {
    private let isPaused: () -> Bool
    private let fire: () -> Void
    private var link: CADisplayLink?
    private var start: CFTimeInterval = 0

    /// Nil stops the timer.
    var interval: TimeInterval? {
        didSet {
            restart()
            guard (interval == nil) != (oldValue == nil) else { return }
            link?.invalidate()
            link = interval == nil ? nil : makeLink()
        }
    }

    init(isPaused: @escaping () -> Bool, fire: @escaping () -> Void) {
        self.isPaused = isPaused
        self.fire = fire
    }

    func restart() { start = CACurrentMediaTime() }

    private func makeLink() -> CADisplayLink {
        let target = ActionTarget { [weak self] link in
            if let self { tick() } else { (link as? CADisplayLink)?.invalidate() }
        }
        let link = CADisplayLink(target: target, selector: ActionTarget.action)
        link.preferredFramesPerSecond = 10
        link.add(to: .main, forMode: .common)
        return link
    }

    private func tick() {
        guard let interval, !isPaused() else { return restart() }
        guard CACurrentMediaTime() - start >= interval else { return }
        restart()
        fire()
    }
}
