/// The element of a modifier.
class WrapperElement: Element {
    /// Which of its content's elements get a wrapper.
    enum Scope {
        /// Each one.
        case looks
        /// Each one, or a ghost if there is none.
        case effect
        /// The first, or a ghost.
        case once
    }

    class var scope: Scope { .looks }

    var content: Element = GhostElement() {
        didSet {
            content.parent = self
            if content !== oldValue { invalidate() }
        }
    }

    override var inner: Element? { content }

    /// The transaction in which its content is updated.
    func adjust(_ transaction: Transaction) -> Transaction { transaction }
}

/// A modifier that needs a view around those of its content.
class SurfaceElement: WrapperElement {
    private(set) lazy var surface: Surface = Surface(makeView())

    func makeView() -> UIView { ContainerView() }
    /// Called with the view in its place, before the content is placed.
    func configure(_ view: UIView) {}

    override func draw(on stage: Stage) {
        show(surface.view, on: stage)
        configure(surface.view)
        stage.entering(surface, at: frame.origin) { placeParts(in: CGRect(origin: .zero, size: frame.size), on: $0) }
    }
}

final class TraitElement: WrapperElement {
    var key: ObjectIdentifier?
    var value: (Element) -> Any? = { _ in nil }

    override func trait(_ key: ObjectIdentifier) -> Any? { key == self.key ? value(content) : content.trait(key) }
}

public protocol LayoutValueKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

extension View {
    public func layoutValue<K: LayoutValueKey>(key: K.Type, value: K.Value) -> some View {
        transformingTrait(key) { $0 = value }
    }

    func transformingTrait<K: LayoutValueKey>(_ key: K.Type, _ change: @escaping (inout K.Value) -> Void) -> some View {
        wrapped(in: TraitElement.self) { element in
            element.key = ObjectIdentifier(key)
            element.value = { content in
                var value = content[key]
                change(&value)
                return .some(value as Any)
            }
        }
    }
}

/// The section or the row of a grid that an element belongs to.
struct Grouping: Equatable {
    enum Role { case header, content, footer, gridCell }

    let id: Namespace.ID
    let role: Role
    var alignment: VerticalAlignment?
}

final class GroupedElement: WrapperElement {
    var own: Grouping?

    override var grouping: Grouping? { own?.role == .content ? content.grouping ?? own : own }
}
