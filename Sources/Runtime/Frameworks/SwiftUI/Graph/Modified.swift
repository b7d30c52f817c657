/// Wraps each element of its content in one of its own. Most modifiers are this view.
struct Modified<Content: View, Wrapper: WrapperElement>: View, PrimitiveView {
    typealias Body = Never

    let content: Content
    let configure: (Wrapper) -> Void

    static var isAlwaysSingle: Bool { Content.isSingle }

    static func makeNode() -> Node { ModifiedNode<Content, Wrapper>() }
}

extension View {
    /// - Parameter configure: Gives an element the modifier's values, when it is made and after each update.
    func wrapped<Wrapper: WrapperElement>(in type: Wrapper.Type, _ configure: @escaping (Wrapper) -> Void) -> Modified<
        Self, Wrapper
    > {
        Modified(content: self, configure: configure)
    }
}

private final class ModifiedNode<Content: View, Wrapper: WrapperElement>: ViewNode<Modified<Content, Wrapper>> {
    private lazy var child: Slot = makeSlot()
    private lazy var ghost: GhostElement = GhostElement()
    private var wrappers: [Wrapper] = []

    override func refresh() {
        wrappers.forEach(configure)
        let transaction = wrappers.first?.adjust(Graph.transaction) ?? Graph.transaction
        withTransaction(transaction) { child.show(view.content, in: environment) }
    }

    override func makeElements() -> [Element] {
        var contents = child.elements
        if contents.isEmpty, Wrapper.scope != .looks { contents = [ghost] }
        let wrapped = Wrapper.scope == .once ? contents.prefix(1) : contents[...]
        let kept = Set(wrapped.map(ObjectIdentifier.init))
        let existing = Dictionary(wrappers.map { (ObjectIdentifier($0.content), $0) }) { first, _ in first }
        // An effect goes on when the view under it is replaced, as when a spinner gives way to a list.
        var spare = Wrapper.scope == .looks ? [] : wrappers.filter { !kept.contains(ObjectIdentifier($0.content)) }[...]
        wrappers = wrapped.map { content in
            let old = existing[ObjectIdentifier(content)] ?? spare.popFirst()
            let wrapper = old ?? Wrapper()
            wrapper.node = self
            wrapper.content = content
            if old == nil { configure(wrapper) }
            return wrapper
        }
        return wrappers + contents.dropFirst(wrapped.count)
    }

    private func configure(_ wrapper: Wrapper) {
        wrapper.environment = environment
        view.configure(wrapper)
        wrapper.invalidate()
    }
}

/// A view that is one element.
@MainActor
protocol ElementView: View, PrimitiveView {
    associatedtype Shown: Element

    func update(_ element: Shown)
}

extension ElementView {
    static var isAlwaysSingle: Bool { true }

    static func makeNode() -> Node { ElementNode<Self>() }
}

/// Such a view, for a body to use where it needs no type of its own.
struct Leaf<Shown: Element>: ElementView {
    typealias Body = Never

    private let configure: (Shown) -> Void

    init(_ type: Shown.Type, _ configure: @escaping (Shown) -> Void) { self.configure = configure }

    func update(_ element: Shown) { configure(element) }
}

private final class ElementNode<Described: ElementView>: ViewNode<Described> {
    private let element: Described.Shown = Described.Shown()

    override func refresh() {
        element.node = self
        element.environment = environment
        view.update(element)
        element.invalidate()
    }

    override func makeElements() -> [Element] { [element] }
}
