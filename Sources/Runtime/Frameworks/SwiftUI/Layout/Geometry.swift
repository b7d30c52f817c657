@frozen public enum Axis: Int8, CaseIterable, Sendable {
    case horizontal, vertical

    public struct Set: OptionSet, Sendable {
        public static let horizontal: Self = Self(rawValue: 1)
        public static let vertical: Self = Self(rawValue: 2)

        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }

        func has(_ axis: Axis) -> Bool { rawValue & 1 << axis.rawValue != 0 }
    }

    var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

@frozen public enum Edge: Int8, CaseIterable, Sendable {
    case top, leading, bottom, trailing

    public struct Set: OptionSet, Sendable {
        public static let top: Self = Self(.top)
        public static let leading: Self = Self(.leading)
        public static let bottom: Self = Self(.bottom)
        public static let trailing: Self = Self(.trailing)
        public static let all: Self = Self(rawValue: 15)
        public static let horizontal: Self = [.leading, .trailing]
        public static let vertical: Self = [.top, .bottom]

        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }
        public init(_ e: Edge) { rawValue = 1 << e.rawValue }
    }

    var axis: Axis { self == .top || self == .bottom ? .vertical : .horizontal }
}

@frozen public enum VerticalEdge: Int8, CaseIterable, Sendable {
    case top, bottom

    public struct Set: OptionSet, Sendable {
        public static let top: Self = Self(rawValue: 1)
        public static let bottom: Self = Self(rawValue: 2)
        public static let all: Self = Self(rawValue: 3)

        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }
    }
}

@frozen public enum HorizontalEdge: Int8, CaseIterable, Sendable { case leading, trailing }

public struct EdgeInsets: Equatable, Sendable {
    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }
    public init(_ nsEdgeInsets: NSDirectionalEdgeInsets) {
        self.init(
            top: nsEdgeInsets.top, leading: nsEdgeInsets.leading, bottom: nsEdgeInsets.bottom,
            trailing: nsEdgeInsets.trailing)
    }

    init(_ insets: UIEdgeInsets, in direction: LayoutDirection = .leftToRight) {
        let (leading, trailing) = direction == .leftToRight ? (insets.left, insets.right) : (insets.right, insets.left)
        self.init(top: insets.top, leading: leading, bottom: insets.bottom, trailing: trailing)
    }

    init(_ length: CGFloat, on edges: Edge.Set) {
        func on(_ edge: Edge.Set) -> CGFloat { edges.contains(edge) ? length : 0 }
        self.init(top: on(.top), leading: on(.leading), bottom: on(.bottom), trailing: on(.trailing))
    }

    func resolved(in direction: LayoutDirection) -> UIEdgeInsets {
        let (left, right) = direction == .leftToRight ? (leading, trailing) : (trailing, leading)
        return UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
    }

    subscript(edge: Edge) -> CGFloat {
        get { self[keyPath: Self.path(of: edge)] }
        set { self[keyPath: Self.path(of: edge)] = newValue }
    }

    private static func path(of edge: Edge) -> WritableKeyPath<EdgeInsets, CGFloat> {
        switch edge {
        case .top: \.top
        case .leading: \.leading
        case .bottom: \.bottom
        case .trailing: \.trailing
        }
    }
}

/// The size that a parent offers. Nil asks for the ideal length.
public struct ProposedViewSize: Hashable, Sendable {
    public static let zero: Self = Self(width: 0, height: 0)
    public static let unspecified: Self = Self(width: nil, height: nil)
    public static let infinity: Self = Self(width: .infinity, height: .infinity)

    public var width: CGFloat?
    public var height: CGFloat?

    public init(width: CGFloat?, height: CGFloat?) {
        self.width = width
        self.height = height
    }

    public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

    init(_ length: CGFloat?, along axis: Axis, across: CGFloat?) {
        self = axis == .horizontal ? Self(width: length, height: across) : Self(width: across, height: length)
    }

    public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
        CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    func inset(by insets: EdgeInsets) -> Self {
        Self(
            width: width.map { max($0 - insets.leading - insets.trailing, 0) },
            height: height.map { max($0 - insets.top - insets.bottom, 0) })
    }

    subscript(axis: Axis) -> CGFloat? {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

public struct UnitPoint: Hashable, Sendable {
    public static let zero: Self = Self(x: 0, y: 0)
    public static let center: Self = Self(x: 0.5, y: 0.5)
    public static let leading: Self = Self(x: 0, y: 0.5)
    public static let trailing: Self = Self(x: 1, y: 0.5)
    public static let top: Self = Self(x: 0.5, y: 0)
    public static let bottom: Self = Self(x: 0.5, y: 1)
    public static let topLeading: Self = Self(x: 0, y: 0)
    public static let topTrailing: Self = Self(x: 1, y: 0)
    public static let bottomLeading: Self = Self(x: 0, y: 1)
    public static let bottomTrailing: Self = Self(x: 1, y: 1)

    public var x: CGFloat
    public var y: CGFloat

    public init(x: CGFloat = 0, y: CGFloat = 0) {
        self.x = x
        self.y = y
    }

    func point(in rect: CGRect) -> CGPoint { CGPoint(x: rect.minX + x * rect.width, y: rect.minY + y * rect.height) }
}

public struct Angle: Hashable, Comparable, Sendable {
    public static let zero: Angle = Angle()

    public var radians: Double

    public init(radians: Double = 0) { self.radians = radians }
    public init(degrees: Double) { radians = degrees * .pi / 180 }

    public var degrees: Double {
        get { radians * 180 / .pi }
        set { self = Angle(degrees: newValue) }
    }

    public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }
    public static func < (lhs: Angle, rhs: Angle) -> Bool { lhs.radians < rhs.radians }
    public static func + (lhs: Angle, rhs: Angle) -> Angle { Angle(radians: lhs.radians + rhs.radians) }
    public static func - (lhs: Angle, rhs: Angle) -> Angle { Angle(radians: lhs.radians - rhs.radians) }
    public static func += (lhs: inout Angle, rhs: Angle) { lhs = lhs + rhs }
    public static func -= (lhs: inout Angle, rhs: Angle) { lhs = lhs - rhs }
    public static func * (lhs: Angle, rhs: Double) -> Angle { Angle(radians: lhs.radians * rhs) }
    public static func / (lhs: Angle, rhs: Double) -> Angle { Angle(radians: lhs.radians / rhs) }
    public static prefix func - (angle: Angle) -> Angle { angle * -1 }
}

extension CGSize {
    init(_ length: CGFloat, along axis: Axis, across: CGFloat) {
        self = axis == .horizontal ? CGSize(width: length, height: across) : CGSize(width: across, height: length)
    }

    subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    func outset(by insets: EdgeInsets) -> CGSize {
        CGSize(
            width: max(width + insets.leading + insets.trailing, 0), height: max(height + insets.top + insets.bottom, 0)
        )
    }
}

extension CGPoint {
    init(_ length: CGFloat, along axis: Axis, across: CGFloat) {
        self = axis == .horizontal ? CGPoint(x: length, y: across) : CGPoint(x: across, y: length)
    }

    subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}
