// swift-format-ignore-file: NoLeadingUnderscores

import OnionFoundation

/// What the rewrite puts in the place of a view that cannot be built: a labelled box.
public struct _UnbuiltView: View {
    private let name: String

    init(_ name: String) { self.name = name }

    public init(_ name: String, _ unused: Any..., file: StaticString = #filePath, line: Int = #line) {
        _Unbuilt.value(file: file, line: line)
        self.name = name
    }

    public var body: some View {
        Leaf(PlaceholderElement.self) { $0.caption = name }
    }
}

final class PlaceholderElement: Element {
    var caption: String = ""

    private lazy var box: PlaceholderView = PlaceholderView(frame: .zero, caption: caption)

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions(by: CGSize(width: 120, height: 44))
    }

    override func draw(on stage: Stage) {
        box.contentMode = .redraw
        show(box, on: stage)
    }
}

extension View {
    /// What the rewrite puts in the place of a modifier that cannot be built.
    public func _unbuilt(_ unused: Any..., file: StaticString = #filePath, line: Int = #line) -> Self {
        _Unbuilt.value(file: file, line: line)
        return self
    }
}

extension _UnbuiltValue: View {
    public var body: EmptyView { EmptyView() }
}

extension _StandInObject: View {
    public var body: EmptyView { EmptyView() }
}

extension AnyView: HasEmptyValue {
    package static var emptyValue: Any? { AnyView(EmptyView()) }
}

extension Text: HasEmptyValue {
    package static var emptyValue: Any? { Text(verbatim: "") }
}

extension LocalizedStringKey: HasEmptyValue {
    package static var emptyValue: Any? { LocalizedStringKey("") }
}

extension Image: HasEmptyValue {
    package static var emptyValue: Any? { Image(uiImage: UIImage()) }
}

extension Color: HasEmptyValue {
    package static var emptyValue: Any? { Color.clear }
}

extension Font: HasEmptyValue {
    package static var emptyValue: Any? { Font.body }
}
