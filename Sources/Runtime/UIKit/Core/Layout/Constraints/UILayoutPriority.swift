/// How much a constraint matters. Priorities rank strictly: no number of lower ones outweighs a higher one.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
    public static let required: UILayoutPriority = UILayoutPriority(1000)
    public static let defaultHigh: UILayoutPriority = UILayoutPriority(750)
    public static let dragThatCanResizeScene: UILayoutPriority = UILayoutPriority(510)
    public static let sceneSizeStayPut: UILayoutPriority = UILayoutPriority(500)
    public static let dragThatCannotResizeScene: UILayoutPriority = UILayoutPriority(490)
    public static let defaultLow: UILayoutPriority = UILayoutPriority(250)
    public static let fittingSizeLevel: UILayoutPriority = UILayoutPriority(50)

    public let rawValue: Float

    public init(rawValue: Float) { self.rawValue = rawValue }
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
    public static func + (left: Self, right: Float) -> Self { Self(left.rawValue + right) }
    public static func + (left: Float, right: Self) -> Self { right + left }
    public static func - (left: Self, right: Float) -> Self { Self(left.rawValue - right) }
    public static func - (left: Self, right: Self) -> Float { left.rawValue - right.rawValue }
    public static func += (left: inout Self, right: Float) { left = left + right }
    public static func -= (left: inout Self, right: Float) { left = left - right }
}
