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
    private var pending: [(transition: Transition, completion: (() -> Void)?)] = []

    var isIdle: Bool { state == .idle }

    static func of(_ controller: UIViewController) -> TransitionQueue {
        if let queue = objc_getAssociatedObject(controller, key) as? TransitionQueue { return queue }
        let queue = TransitionQueue()
        objc_setAssociatedObject(controller, key, queue, .OBJC_ASSOCIATION_RETAIN_NONATOMIC)
        return queue
    }

    func enqueue(completion: (() -> Void)? = nil, _ transition: @escaping Transition) {
        pending.append((transition, completion))
        if isIdle { drain() }
    }

    /// A loop and not a recursion, so that a long run of instant transitions needs no stack.
    private func drain() {
        while !pending.isEmpty {
            let (transition, completion) = pending.removeFirst()
            var isDone = false
            state = .starting
            transition { [self] in
                guard !isDone else { return Misuse.report("A transition ended twice. Call its `done` closure once.") }
                isDone = true
                completion?()
                if state == .waiting { drain() }
            }
            guard isDone else {
                state = .waiting
                return
            }
        }
        state = .idle
    }
}
