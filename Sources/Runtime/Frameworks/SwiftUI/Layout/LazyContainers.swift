public struct PinnedScrollableViews: OptionSet, Sendable {
    public static let sectionHeaders: Self = Self(rawValue: 1)
    public static let sectionFooters: Self = Self(rawValue: 2)

    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

public struct GridItem: Sendable {
    public enum Size: Sendable {
        case fixed(CGFloat)
        case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    public var size: Size
    public var spacing: CGFloat?
    public var alignment: Alignment?

    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }
}

public struct LazyVStack<Content: View>: View {
    private let options: LazyElement.Options
    private let content: Content

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = .init(),
        @ViewBuilder content: () -> Content
    ) {
        options = LazyElement.Options(
            axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .center), spacing: spacing,
            pinned: pinnedViews)
        self.content = content()
    }

    public var body: some View { LazyElement.view(of: content, options) }
}

public struct LazyHStack<Content: View>: View {
    private let options: LazyElement.Options
    private let content: Content

    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = .init(),
        @ViewBuilder content: () -> Content
    ) {
        options = LazyElement.Options(
            axis: .horizontal, alignment: Alignment(horizontal: .center, vertical: alignment), spacing: spacing,
            pinned: pinnedViews)
        self.content = content()
    }

    public var body: some View { LazyElement.view(of: content, options) }
}

public struct LazyVGrid<Content: View>: View {
    private let options: LazyElement.Options
    private let content: Content

    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = .init(), @ViewBuilder content: () -> Content
    ) {
        options = LazyElement.Options(
            axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .center), spacing: spacing,
            pinned: pinnedViews, items: columns)
        self.content = content()
    }

    public var body: some View { LazyElement.view(of: content, options) }
}

public struct LazyHGrid<Content: View>: View {
    private let options: LazyElement.Options
    private let content: Content

    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = .init(), @ViewBuilder content: () -> Content
    ) {
        options = LazyElement.Options(
            axis: .horizontal, alignment: Alignment(horizontal: .center, vertical: alignment), spacing: spacing,
            pinned: pinnedViews, items: rows)
        self.content = content()
    }

    public var body: some View { LazyElement.view(of: content, options) }
}
