/// Edges of a rectangle.
public struct UIRectEdge: OptionSet, Sendable {
    public static let top: UIRectEdge = UIRectEdge(rawValue: 1)
    public static let left: UIRectEdge = UIRectEdge(rawValue: 2)
    public static let bottom: UIRectEdge = UIRectEdge(rawValue: 4)
    public static let right: UIRectEdge = UIRectEdge(rawValue: 8)
    public static let all: UIRectEdge = [.top, .left, .bottom, .right]

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// Edges of a rectangle whose sides follow the reading direction.
public struct NSDirectionalRectEdge: OptionSet, Sendable {
    public static let top: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 1)
    public static let leading: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 2)
    public static let bottom: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 4)
    public static let trailing: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 8)
    public static let all: NSDirectionalRectEdge = [.top, .leading, .bottom, .trailing]

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}
