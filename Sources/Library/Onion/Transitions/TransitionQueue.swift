import UIKit

/// Runs a view controller's transitions one after another.
@MainActor
final class TransitionQueue {
    typealias Transition = (_ done: @escaping () -> Void) -> Void

    private enum State {
        case idle
        /// A transition's closure is on the stack.
        case starting
        /// It has returned, and its `done` is still to come.
        case waiting
    }

    private static let key: UnsafeRawPointer = UnsafeRawPointer(UnsafeMutablePointer<UInt8>.allocate(capacity: 1))

    private var state: State = .idle
    private var pending: [(transition: Transition, completion: (() -> Void)?, interrupts: Bool)] = []

    /// Takes the transition that is under way straight to its end. An animation that allows this sets it.
    var skipToEnd: (() -> Void)?

    var isIdle: Bool { state == .idle }

    /// Whether a later transition is waiting that would interrupt this one at once.
    var isOvertaken: Bool { pending.contains(where: \.interrupts) }

    static func of(_ controller: UIViewController) -> TransitionQueue {
        if let queue = objc_getAssociatedObject(controller, key) as? TransitionQueue { return queue }
        let queue = TransitionQueue()
        objc_setAssociatedObject(controller, key, queue, .OBJC_ASSOCIATION_RETAIN_NONATOMIC)
        return queue
    }

    /// - Parameter interrupts: Whether an animation that is under way is cut short, so that quick calls do not pile up.
    func enqueue(interrupts: Bool = false, completion: (() -> Void)? = nil, _ transition: @escaping Transition) {
        pending.append((transition, completion, interrupts))
        if isIdle { drain() } else if interrupts { interrupt() }
    }

    func interrupt() {
        if state == .waiting { exchange(&skipToEnd, with: nil)?() }
    }

    /// A loop and not a recursion, so that a long run of instant transitions needs no stack.
    private func drain() {
        while !pending.isEmpty {
            let (transition, completion, _) = pending.removeFirst()
            var isDone = false
            state = .starting
            transition { [self] in
                guard !isDone else { return Misuse.report("A transition ended twice. Call its `done` closure once.") }
                isDone = true
                skipToEnd = nil
                completion?()
                if state == .waiting { drain() }
            }
            guard isDone else {
                state = .waiting
                // A callback of this transition may have asked for the next.
                if isOvertaken { interrupt() }
                return
            }
        }
        state = .idle
    }
}
