enum IDKey: LayoutValueKey {
    static let defaultValue: AnyHashable? = nil
}

/// What a picker, a list or a tab view selects a view by.
struct Tag {
    let value: Any

    func value<Selection: Hashable>(as type: Selection.Type) -> Selection? { value as? Selection }
}

enum TagKey: LayoutValueKey {
    static let defaultValue: Tag? = nil
}

private struct Identified<Content: View, ID: Hashable>: View, PrimitiveView {
    typealias Body = Never

    private final class IdentifiedNode: ViewNode<Identified> {
        private lazy var child: Slot = makeSlot()
        private var id: ID?

        override func refresh() {
            if exchange(&id, with: view.id) != view.id { child.clear() }
            child.show(view.content, in: environment)
        }

        override func makeElements() -> [Element] { child.elements }
    }

    let content: Content
    let id: ID

    static var isAlwaysSingle: Bool { Content.isSingle }

    static func makeNode() -> Node { IdentifiedNode() }
}

extension View {
    /// A new `id` makes a new view, with fresh state.
    public func id(_ id: some Hashable) -> some View {
        Identified(content: layoutValue(key: IDKey.self, value: id), id: id)
    }

    public func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View {
        layoutValue(key: TagKey.self, value: Tag(value: tag))
    }
}
