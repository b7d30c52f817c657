import Combine

/// Tells when its content comes into a window, and when it leaves.
final class AppearanceElement: WrapperElement {
    var onAppear: (() -> Void)?
    var onDisappear: (() -> Void)?

    override class var scope: Scope { .effect }

    override func appearanceDidChange() {
        if let action = hasAppeared ? onAppear : onDisappear { Graph.later(action) }
    }
}

private final class TaskElement: WrapperElement {
    var start: () -> Task<Void, Never>? = { nil }
    var id: Any = () {
        didSet { if hasAppeared, !Fields.areEqual(any: oldValue, id) { appearanceDidChange() } }
    }

    private var task: Task<Void, Never>?

    override class var scope: Scope { .effect }

    override func appearanceDidChange() {
        Graph.later { [self] in
            task?.cancel()
            task = hasAppeared ? start() : nil
        }
    }
}

private final class ChangeElement<Value: Equatable>: WrapperElement {
    private var last: Value?

    override class var scope: Scope { .once }

    func follow(_ value: Value, initial: Bool, action: @escaping (Value, Value) -> Void) {
        let old = exchange(&last, with: .some(value))
        if old.map({ $0 != value }) ?? initial { Graph.later { action(old ?? value, value) } }
    }
}

private final class ReceivingElement<Source: Publisher>: WrapperElement where Source.Failure == Never {
    private var publisher: Source?
    private var subscription: AnyCancellable?
    private var action: (Source.Output) -> Void = { _ in }

    override class var scope: Scope { .once }

    func receive(from new: Source, action: @escaping (Source.Output) -> Void) {
        self.action = action
        guard exchange(&publisher, with: new).map({ Fields.areEqual($0, new) }) != true else { return }
        Graph.later { [weak self] in
            self?.subscription = new.sink { [weak self] output in
                Graph.onMainThread { [weak self] in if self?.node?.isAlive == true { self?.action(output) } }
            }
        }
    }
}

extension View {
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        wrapped(in: AppearanceElement.self) { $0.onAppear = action }
    }
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        wrapped(in: AppearanceElement.self) { $0.onDisappear = action }
    }

    public func task(priority: TaskPriority = .userInitiated, _ action: @escaping @MainActor @Sendable () async -> Void)
        -> some View
    {
        task(id: 0, priority: priority, action)
    }

    public func task(
        id value: some Equatable, priority: TaskPriority = .userInitiated,
        _ action: @escaping @MainActor @Sendable () async -> Void
    ) -> some View {
        wrapped(in: TaskElement.self) {
            $0.start = { Task(priority: priority) { await action() } }
            $0.id = value
        }
    }

    public func onChange<V: Equatable>(
        of value: V, initial: Bool = false, _ action: @escaping (_ oldValue: V, _ newValue: V) -> Void
    ) -> some View {
        wrapped(in: ChangeElement<V>.self) { $0.follow(value, initial: initial, action: action) }
    }

    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    public func onChange<V: Equatable>(of value: V, perform action: @escaping (_ newValue: V) -> Void) -> some View {
        onChange(of: value, initial: false) { action($1) }
    }

    public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
    where P.Failure == Never {
        wrapped(in: ReceivingElement<P>.self) { $0.receive(from: publisher, action: action) }
    }
}
