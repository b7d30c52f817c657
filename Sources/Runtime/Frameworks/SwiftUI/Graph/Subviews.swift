/// One of the views that some content comes down to. It keeps the environment of that content.
public struct Subview: View, PrimitiveView, Identifiable {
    public typealias Body = Never

    public struct ID: Hashable, Sendable {
        let element: ObjectIdentifier
    }

    private final class SubviewNode: ViewNode<Subview> {
        private weak var shown: Element?

        override func refresh() {
            if exchange(&shown, with: view.element) !== view.element { elementsDidChange() }
        }

        override func makeElements() -> [Element] { [view.element] }
    }

    public let id: ID
    let element: Element

    init(_ element: Element) {
        self.element = element
        id = ID(element: ObjectIdentifier(element))
    }

    static var isAlwaysSingle: Bool { true }

    static func makeNode() -> Node { SubviewNode() }
}

public struct SubviewsCollection: RandomAccessCollection {
    fileprivate let subviews: [Subview]

    public var startIndex: Int { 0 }
    public var endIndex: Int { subviews.count }

    public subscript(index: Int) -> Subview { subviews[index] }
}

extension SubviewsCollection: View {
    public var body: some View { ForEach(subviews) { $0 } }
}

/// Builds some content, and shows what a closure makes of its subviews.
public struct GroupElementsOfContent<Subviews: View, Content: View>: View, PrimitiveView {
    public typealias Body = Never

    private final class ReadingNode: ViewNode<GroupElementsOfContent> {
        private lazy var source: Slot = Slot(owner: self) { [weak self] in
            if self?.isRefreshing == false { self?.invalidate() }
        }
        private lazy var result: Slot = makeSlot()
        private var isRefreshing: Bool = false

        override func refresh() {
            isRefreshing = true
            source.show(view.source, in: environment)
            let subviews = SubviewsCollection(subviews: source.elements.filter { !$0.isGhost }.map(Subview.init))
            result.show(Evaluated { [view] in view.transform(subviews) }, in: environment)
            isRefreshing = false
        }

        override func makeElements() -> [Element] { result.elements }
    }

    let source: Subviews
    @ViewBuilder let transform: (SubviewsCollection) -> Content

    static var isAlwaysSingle: Bool { Content.isSingle }

    static func makeNode() -> Node { ReadingNode() }
}

extension Group {
    @available(iOS 18, *)
    @MainActor public init<Base: View, Result: View>(
        subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
    )
    where Content == GroupElementsOfContent<Base, Result> {
        content = GroupElementsOfContent(source: view, transform: transform)
    }
}
