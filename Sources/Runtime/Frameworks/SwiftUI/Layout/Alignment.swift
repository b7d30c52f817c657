public protocol AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

struct AlignmentKey: Hashable, @unchecked Sendable {
    private enum Start: AlignmentID { static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 } }
    private enum MidX: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width / 2 }
    }
    private enum MaxX: AlignmentID { static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width } }
    private enum MidY: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 2 }
    }
    private enum MaxY: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
    }
    private enum First: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
    }
    private enum Last: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
    }
    private enum SeparatorStart: AlignmentID { static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 } }
    private enum SeparatorEnd: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width }
    }

    static let leading: Self = Self(Start.self, .horizontal)
    static let midX: Self = Self(MidX.self, .horizontal)
    static let trailing: Self = Self(MaxX.self, .horizontal)
    static let separatorStart: Self = Self(SeparatorStart.self, .horizontal)
    static let separatorEnd: Self = Self(SeparatorEnd.self, .horizontal)
    static let top: Self = Self(Start.self, .vertical)
    static let midY: Self = Self(MidY.self, .vertical)
    static let bottom: Self = Self(MaxY.self, .vertical)
    static let firstBaseline: Self = Self(First.self, .vertical)
    static let lastBaseline: Self = Self(Last.self, .vertical)

    let id: any AlignmentID.Type
    let axis: Axis

    init(_ id: any AlignmentID.Type, _ axis: Axis) {
        self.id = id
        self.axis = axis
    }

    /// Whether text defines it, with no `alignmentGuide`.
    var isBaseline: Bool { id == First.self || id == Last.self || id == SeparatorStart.self }

    /// A container's value, from those of its parts.
    func combine(_ values: [CGFloat]) -> CGFloat? {
        if isBaseline { return id == Last.self ? values.max() : values.min() }
        return values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
    }

    static func == (first: Self, second: Self) -> Bool { first.id == second.id && first.axis == second.axis }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(id)) }
}

public struct HorizontalAlignment: Equatable, Sendable {
    public static let leading: Self = Self(key: .leading)
    public static let center: Self = Self(key: .midX)
    public static let trailing: Self = Self(key: .trailing)
    public static let listRowSeparatorLeading: Self = Self(key: .separatorStart)
    public static let listRowSeparatorTrailing: Self = Self(key: .separatorEnd)

    let key: AlignmentKey
}

extension HorizontalAlignment {
    public init(_ id: any AlignmentID.Type) { key = AlignmentKey(id, .horizontal) }
}

public struct VerticalAlignment: Equatable, Sendable {
    public static let top: Self = Self(key: .top)
    public static let center: Self = Self(key: .midY)
    public static let bottom: Self = Self(key: .bottom)
    public static let firstTextBaseline: Self = Self(key: .firstBaseline)
    public static let lastTextBaseline: Self = Self(key: .lastBaseline)

    let key: AlignmentKey
}

extension VerticalAlignment {
    public init(_ id: any AlignmentID.Type) { key = AlignmentKey(id, .vertical) }
}

public struct Alignment: Equatable, Sendable {
    public static let center: Self = Self(horizontal: .center, vertical: .center)
    public static let leading: Self = Self(horizontal: .leading, vertical: .center)
    public static let trailing: Self = Self(horizontal: .trailing, vertical: .center)
    public static let top: Self = Self(horizontal: .center, vertical: .top)
    public static let bottom: Self = Self(horizontal: .center, vertical: .bottom)
    public static let topLeading: Self = Self(horizontal: .leading, vertical: .top)
    public static let topTrailing: Self = Self(horizontal: .trailing, vertical: .top)
    public static let bottomLeading: Self = Self(horizontal: .leading, vertical: .bottom)
    public static let bottomTrailing: Self = Self(horizontal: .trailing, vertical: .bottom)
    public static let centerFirstTextBaseline: Self = Self(horizontal: .center, vertical: .firstTextBaseline)
    public static let centerLastTextBaseline: Self = Self(horizontal: .center, vertical: .lastTextBaseline)
    public static let leadingFirstTextBaseline: Self = Self(horizontal: .leading, vertical: .firstTextBaseline)
    public static let leadingLastTextBaseline: Self = Self(horizontal: .leading, vertical: .lastTextBaseline)
    public static let trailingFirstTextBaseline: Self = Self(horizontal: .trailing, vertical: .firstTextBaseline)
    public static let trailingLastTextBaseline: Self = Self(horizontal: .trailing, vertical: .lastTextBaseline)

    public var horizontal: HorizontalAlignment
    public var vertical: VerticalAlignment

    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    func origin(of child: ViewDimensions, in size: CGSize) -> CGPoint {
        origin(of: child, on: ViewDimensions(size: size))
    }

    func origin(of child: ViewDimensions, on base: ViewDimensions) -> CGPoint {
        CGPoint(x: base[horizontal] - child[horizontal], y: base[vertical] - child[vertical])
    }
}

/// A view's size, and where its alignment guides lie.
public struct ViewDimensions {
    let size: CGSize
    var explicit: (AlignmentKey) -> CGFloat? = { _ in nil }

    public var width: CGFloat { size.width }
    public var height: CGFloat { size.height }

    public subscript(guide: HorizontalAlignment) -> CGFloat { self[key: guide.key] }
    public subscript(guide: VerticalAlignment) -> CGFloat { self[key: guide.key] }
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicit(guide.key) }
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicit(guide.key) }

    subscript(key key: AlignmentKey) -> CGFloat { explicit(key) ?? key.id.defaultValue(in: self) }
}

private final class GuideElement: WrapperElement {
    var key: AlignmentKey = .leading
    var compute: (ViewDimensions) -> CGFloat = { _ in 0 }

    override func readHasGuides() -> Bool { true }

    override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        key == self.key ? compute(content.dimensions(for: proposal)) : content.explicitGuide(key, for: proposal)
    }
}

extension View {
    public func alignmentGuide(_ g: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        wrapped(in: GuideElement.self) { ($0.key, $0.compute) = (g.key, computeValue) }
    }

    public func alignmentGuide(_ g: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat) -> some View
    {
        wrapped(in: GuideElement.self) { ($0.key, $0.compute) = (g.key, computeValue) }
    }
}
