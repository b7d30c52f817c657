/// A control's actions for each event, in the order in which they were added.
@MainActor
struct ControlActions {
    enum Handler {
        case closure(UIAction)
        case message(TargetAction)
    }

    private(set) var entries: [(handler: Handler, events: UIControl.Event)] = []

    func handlers(for events: UIControl.Event) -> [Handler] {
        entries.filter { !$0.events.isDisjoint(with: events) }.map(\.handler)
    }

    func messages(for events: UIControl.Event) -> [TargetAction] {
        handlers(for: events).compactMap {
            if case .message(let message) = $0, message.isAlive { message } else { nil }
        }
    }

    /// An action replaces the one with its identifier.
    mutating func add(_ action: UIAction, for events: UIControl.Event) {
        removeAction(identifiedBy: action.identifier, for: events)
        entries.append((.closure(action), events))
    }

    mutating func add(_ message: TargetAction, for events: UIControl.Event) {
        remove(events) { if case .message(let other) = $0 { other.isSame(as: message) } else { false } }
        entries.append((.message(message), events))
    }

    mutating func removeAction(identifiedBy identifier: UIAction.Identifier, for events: UIControl.Event) {
        remove(events) { if case .closure(let action) = $0 { action.identifier == identifier } else { false } }
    }

    mutating func removeTarget(_ target: Any?, action: Selector?, for events: UIControl.Event) {
        remove(events) { if case .message(let message) = $0 { message.matches(target, action) } else { false } }
    }

    private mutating func remove(_ events: UIControl.Event, where matches: (Handler) -> Bool) {
        for index in entries.indices where matches(entries[index].handler) { entries[index].events.subtract(events) }
        entries.removeAll { $0.events.isEmpty }
    }
}
