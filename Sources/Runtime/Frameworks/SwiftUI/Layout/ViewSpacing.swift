/// How far a view likes to be from its neighbours.
public struct ViewSpacing: Sendable {
    enum Gap: Equatable {
        /// It touches whatever is beside it, as a spacer does.
        case none
        case standard
        /// A line of text has room around its letters already.
        case text(toOther: CGFloat, toText: CGFloat)
    }

    public static let zero: ViewSpacing = ViewSpacing(all: .none)
    static let standard: ViewSpacing = ViewSpacing(all: .standard)
    static let standardDistance: CGFloat = 8

    private var gaps: [Gap]

    public init() { self = .standard }

    private init(all gap: Gap) { gaps = [gap, gap, gap, gap] }

    /// Measured from a simulator's pictures of the body style, and taken to grow with the size.
    init(textIn font: UIFont) {
        self = .standard
        self[.top] = .text(toOther: font.pointSize * 0.338, toText: max(font.leading, font.pointSize * 0.06))
        self[.bottom] = .text(toOther: font.pointSize * 0.615, toText: max(font.leading, font.pointSize * 0.06))
    }

    subscript(edge: Edge) -> Gap {
        get { gaps[Int(edge.rawValue)] }
        set { gaps[Int(edge.rawValue)] = newValue }
    }

    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        for edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
            if self[edge] == .none || other[edge] == .standard { self[edge] = other[edge] }
        }
    }

    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result = self
        result.formUnion(other, edges: edges)
        return result
    }

    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        switch axis == .vertical ? (self[.bottom], next[.top]) : (self[.trailing], next[.leading]) {
        case (.none, _), (_, .none): 0
        case (.text(_, let first), .text(_, let second)): max(first, second)
        case (.text(let distance, _), _), (_, .text(let distance, _)): distance
        default: Self.standardDistance
        }
    }
}
