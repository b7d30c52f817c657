import Foundation
import Synchronization

extension Timer {
    public convenience init(
        timeInterval ti: TimeInterval, target aTarget: Any, selector aSelector: Selector, userInfo: Any?,
        repeats yesOrNo: Bool
    ) {
        self.init(
            fireAt: Date(timeIntervalSinceNow: ti), interval: ti, target: aTarget, selector: aSelector,
            userInfo: userInfo, repeats: yesOrNo)
    }

    public convenience init(
        fireAt date: Date, interval ti: TimeInterval, target t: Any, selector s: Selector, userInfo ui: Any?,
        repeats rep: Bool
    ) {
        let message = DelayedMessage(target: t, selector: s, argument: ui)
        self.init(fire: date, interval: ti, repeats: rep) {
            Messaging.sendAction(message.selector, to: message.target, from: $0)
        }
        if ui != nil { RuntimeLog.unsupported("The userInfo of a timer that is not made by scheduledTimer") }
    }

    @discardableResult
    public static func scheduledTimer(
        timeInterval ti: TimeInterval, target aTarget: Any, selector aSelector: Selector, userInfo: Any?,
        repeats yesOrNo: Bool
    ) -> Timer {
        let timer = TimerWithUserInfo(
            DelayedMessage(target: aTarget, selector: aSelector, argument: userInfo), interval: ti, repeats: yesOrNo)
        RunLoop.current.add(timer, forMode: .default)
        return timer
    }
}

/// Foundation's own timer has no way to set its `userInfo`. As on iOS, this keeps its target while it is valid.
private final class TimerWithUserInfo: Timer {
    private final class Holder: Sendable {
        let message: Mutex<DelayedMessage?> = Mutex(nil)
    }

    private let holder: Holder

    init(_ message: DelayedMessage, interval: TimeInterval, repeats: Bool) {
        let holder = Holder()
        holder.message.withLock { $0 = message }
        self.holder = holder
        super.init(fire: Date(timeIntervalSinceNow: interval), interval: interval, repeats: repeats) { timer in
            guard let message = holder.message.withLock({ $0 }) else { return }
            Messaging.sendAction(message.selector, to: message.target, from: timer)
            if !repeats { timer.invalidate() }
        }
    }

    override var userInfo: Any? { holder.message.withLock { $0 }?.argument }

    override func invalidate() {
        super.invalidate()
        // The target is released outside the lock, since its deinitializer may invalidate this timer again.
        withExtendedLifetime(holder.message.withLock { $0.take() }) {}
    }
}
