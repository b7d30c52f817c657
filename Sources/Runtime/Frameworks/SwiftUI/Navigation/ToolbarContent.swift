// swift-format-ignore-file: AmbiguousTrailingClosureOverload, NoLeadingUnderscores

public struct ToolbarItemPlacement: Sendable {
    enum Place { case leading, center, trailing, bottom, keyboard }

    public static let automatic: Self = Self(place: .trailing)
    public static let principal: Self = Self(place: .center)
    public static let navigation: Self = Self(place: .leading)
    public static let primaryAction: Self = Self(place: .trailing)
    public static let secondaryAction: Self = Self(place: .trailing)
    public static let status: Self = Self(place: .bottom)
    public static let confirmationAction: Self = Self(place: .trailing, isBold: true)
    public static let cancellationAction: Self = Self(place: .leading)
    public static let destructiveAction: Self = Self(place: .trailing)
    public static let keyboard: Self = Self(place: .keyboard)
    public static let topBarLeading: Self = Self(place: .leading)
    public static let topBarTrailing: Self = Self(place: .trailing)
    public static let navigationBarLeading: Self = Self(place: .leading)
    public static let navigationBarTrailing: Self = Self(place: .trailing)
    public static let bottomBar: Self = Self(place: .bottom)

    let place: Place
    var isBold: Bool = false
}

enum PlacementKey: LayoutValueKey {
    static let defaultValue: ToolbarItemPlacement = .automatic
}

@preconcurrency @MainActor
public protocol ToolbarContent {
    associatedtype Body: ToolbarContent

    @ToolbarContentBuilder var body: Body { get }
}

public protocol CustomizableToolbarContent: ToolbarContent {}

extension Never: ToolbarContent {}

extension ToolbarContent where Body == Never {
    public var body: Never { fatalError("body() should not be called on \(Self.self).") }
}

/// Toolbar content that is views with a placement.
@MainActor
private protocol PrimitiveToolbarContent {
    var view: any View { get }
}

extension ToolbarContent {
    fileprivate var asView: any View {
        (self as? any PrimitiveToolbarContent)?.view ?? Evaluated(self) { AnyView(erased: $0.body.asView) }
    }
}

/// What a builder has joined.
public struct _ToolbarContentList: CustomizableToolbarContent, PrimitiveToolbarContent {
    public typealias Body = Never

    fileprivate let view: any View

    fileprivate init(_ views: [any View]) { view = TupleView(value: (), views: views) }
}

@preconcurrency @MainActor @resultBuilder
public struct ToolbarContentBuilder {
    public static func buildExpression(_ content: some ToolbarContent) -> _ToolbarContentList {
        _ToolbarContentList([content.asView])
    }
    public static func buildBlock(_ first: _ToolbarContentList, _ rest: _ToolbarContentList...) -> _ToolbarContentList {
        _ToolbarContentList(([first] + rest).map(\.view))
    }
    public static func buildIf(_ content: _ToolbarContentList?) -> _ToolbarContentList {
        _ToolbarContentList([content?.view ?? EmptyView()])
    }
    public static func buildEither(first: _ToolbarContentList) -> _ToolbarContentList {
        _ToolbarContentList([first.view, EmptyView()])
    }
    public static func buildEither(second: _ToolbarContentList) -> _ToolbarContentList {
        _ToolbarContentList([EmptyView(), second.view])
    }
    public static func buildLimitedAvailability(_ content: _ToolbarContentList) -> _ToolbarContentList { content }
}

public struct ToolbarItem<ID, Content: View>: CustomizableToolbarContent, PrimitiveToolbarContent {
    public typealias Body = Never

    fileprivate let view: any View

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
        view =
            ToolbarItemGroup(placement: placement) {
                Group(subviews: content()) { subviews in
                    if subviews.count > 1 { HStack { subviews } } else { subviews.first }
                }
            }.view
    }

    public init(
        id: String, placement: ToolbarItemPlacement = .automatic, showsByDefault: Bool = true,
        @ViewBuilder content: () -> Content
    ) where ID == String {
        view = ToolbarItem<Void, Content>(placement: placement, content: content).view
    }
}

public struct ToolbarItemGroup<Content: View>: ToolbarContent, PrimitiveToolbarContent {
    public typealias Body = Never

    fileprivate let view: any View

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        if placement.place == .keyboard { RuntimeLog.unsupported("A toolbar over the keyboard") }
        view = content().defaultFont(placement.isBold ? .body.weight(.semibold) : .body).layoutValue(
            key: PlacementKey.self, value: placement)
    }
}

extension Group: ToolbarContent where Content: ToolbarContent {
    @_disfavoredOverload
    @MainActor public init(@ToolbarContentBuilder content: () -> Content) { self.content = content() }
}

extension Group: PrimitiveToolbarContent where Content: ToolbarContent {
    fileprivate var view: any View { content.asView }
}

/// Builds a toolbar's items, and reports them to the screen.
private final class ToolbarElement: WrapperElement {
    private lazy var slot: Slot = Slot(owner: node) { [weak self] in self?.invalidate(sizes: false) }

    override class var scope: Scope { .once }

    func show(_ items: any View) {
        slot.show(
            items,
            in: environment.forNewScreen.with {
                ($0.controlContext, $0.imageScale, $0.textStyling, $0.foreground) = (
                    .toolbar, .large, TextStyling(), Foreground()
                )
            })
    }

    override func readPreference<K: PreferenceKey>(_ key: K.Type) -> K.Value? {
        guard key == ScreenKey.self else { return content.preference(key) }
        let own: ScreenKey.Item = { [items = slot.elements] in $0.bars.items = items + ($0.bars.items ?? []) }
        return ((content.preference(ScreenKey.self) ?? []) + [own]) as? K.Value
    }
}

extension View {
    private func toolbar(showing items: any View) -> some View { wrapped(in: ToolbarElement.self) { $0.show(items) } }

    @_disfavoredOverload
    public func toolbar(@ViewBuilder content: () -> some View) -> some View { toolbar(showing: content()) }
    public func toolbar(@ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
        toolbar(showing: content().asView)
    }
    public func toolbar(id: String, @ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
        toolbar(content: content)
    }
    public func navigationBarItems(leading: some View) -> some View {
        toolbar { ToolbarItem(placement: .topBarLeading) { leading } }
    }
    public func navigationBarItems(trailing: some View) -> some View {
        toolbar { ToolbarItem(placement: .topBarTrailing) { trailing } }
    }
    public func navigationBarItems(leading: some View, trailing: some View) -> some View {
        navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
    }
}
