/// What the content of a split view's column knows of it.
struct SplitColumns {
    let isCollapsed: Bool
    /// Shows the next column, after a row has been chosen.
    let advance: () -> Void
    /// Whether a `NavigationStack` here takes over the column's own.
    var hasStack: Bool = false
}

extension EnvironmentValues {
    private enum SplitKey: EnvironmentKey { static let defaultValue: SplitColumns? = nil }

    var splitColumns: SplitColumns? {
        get { self[SplitKey.self] }
        set { self[SplitKey.self] = newValue }
    }
}

public enum NavigationSplitViewVisibility: Codable, Sendable { case automatic, all, doubleColumn, detailOnly }

public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
    @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?
    private let columns: [AnyView]
    private let visibility: Binding<NavigationSplitViewVisibility>?

    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
    ) {
        columns = [AnyView(sidebar()), AnyView(content()), AnyView(detail())]
        visibility = columnVisibility
    }

    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder detail: () -> Detail
    ) where Content == EmptyView {
        columns = [AnyView(sidebar()), AnyView(detail())]
        visibility = columnVisibility
    }

    public var body: some View {
        if sizeClass == .compact {
            NavigationStack { CollapsedColumn(columns: columns[...]) }
        } else {
            let first =
                visibility?.wrappedValue == .detailOnly
                ? columns.count - 1 : visibility?.wrappedValue == .doubleColumn ? columns.count - 2 : 0
            HStack(spacing: 0) {
                ForEach(first..<columns.count, id: \.self) { index in
                    let isLast = index == columns.count - 1
                    NavigationStack {
                        columns[index].environment(
                            \.splitColumns, SplitColumns(isCollapsed: false, advance: {}, hasStack: true))
                    }.frame(width: isLast ? nil : 320)
                    if !isLast { Divider().ignoresSafeArea() }
                }
            }
        }
    }
}

private struct CollapsedColumn: View {
    @State private var showsNext: Bool = false
    let columns: ArraySlice<AnyView>

    var body: some View {
        VStack { columns.first }.environment(
            \.splitColumns, SplitColumns(isCollapsed: true, advance: { showsNext = columns.count > 1 }, hasStack: true)
        )
        .navigationDestination(isPresented: $showsNext) { AnyView(CollapsedColumn(columns: columns.dropFirst())) }
    }
}

/// A stack of its first view, on every device.
public struct NavigationView<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { NavigationStack { Group(subviews: content) { $0.first } } }
}

public protocol NavigationViewStyle {}

public struct StackNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct DefaultNavigationViewStyle: NavigationViewStyle { public init() {} }
public typealias DoubleColumnNavigationViewStyle = DefaultNavigationViewStyle

extension NavigationViewStyle where Self == StackNavigationViewStyle { public static var stack: Self { Self() } }

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
    public static var automatic: Self { Self() }
    public static var columns: Self { Self() }
}

extension View {
    public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View { self }
}
