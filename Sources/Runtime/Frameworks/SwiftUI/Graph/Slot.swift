/// A place in the graph. A view of another type starts afresh there, and one of the same type keeps its state.
@MainActor
final class Slot {
    /// Called when the list of elements is no longer what was last read.
    let onChange: () -> Void

    private weak var owner: Node?
    private let isRoot: Bool
    private var node: Node?
    private var shownType: ObjectIdentifier?

    init(owner: Node?, onChange: @escaping () -> Void = {}) {
        self.owner = owner
        self.onChange = onChange
        isRoot = owner == nil
    }

    var elements: [Element] { node?.elements ?? [] }

    func show<Shown: View>(_ view: Shown, in environment: EnvironmentValues) {
        if let node, shownType == ObjectIdentifier(Shown.self) {
            return node.update(
                view, in: environment.isEquivalent(to: node.environment) ? node.environment : environment)
        }
        let new = Self.makeNode(for: Shown.self)
        new.slot = self
        node = new
        shownType = ObjectIdentifier(Shown.self)
        new.update(view, in: environment)
        onChange()
    }

    func clear() {
        if exchange(&node, with: nil) != nil { onChange() }
    }

    /// Has the nearest body above evaluated again, which gives its views their values afresh.
    func refreshOwner() {
        if owner?.readsState == true { owner?.invalidate() } else { owner?.slot?.refreshOwner() }
    }

    func holds(_ candidate: Node) -> Bool { node === candidate && (isRoot || owner?.isAlive == true) }

    private static func makeNode<Shown: View>(for type: Shown.Type) -> Node {
        switch type {
        case let type as any PrimitiveView.Type: type.makeNode()
        case let type as any UIViewRepresentable.Type: type.makeRepresentingNode()
        case let type as any UIViewControllerRepresentable.Type: type.makeRepresentingNode()
        default: BodyNode<Shown>()
        }
    }
}
