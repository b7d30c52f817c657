public struct Rectangle: Sendable {
    public init() {}
}

extension Rectangle: InsettableShape {
    public func path(in rect: CGRect) -> Path { Path(rect) }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetShapeOf(self, amount) { shape, _ in shape } }
}

public struct RoundedRectangle: Sendable {
    public var cornerSize: CGSize
    public var style: RoundedCornerStyle

    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.cornerSize = cornerSize
        self.style = style
    }

    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }
}

extension RoundedRectangle: InsettableShape {
    public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerSize: cornerSize, style: style) }

    public func inset(by amount: CGFloat) -> some InsettableShape {
        InsetShapeOf(self, amount) {
            RoundedRectangle(
                cornerSize: CGSize(width: max($0.cornerSize.width - $1, 0), height: max($0.cornerSize.height - $1, 0)),
                style: $0.style)
        }
    }
}

public struct UnevenRoundedRectangle: Sendable {
    /// Clockwise from the top leading corner.
    private var radii: [CGFloat]

    public init(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) {
        radii = [topLeadingRadius, topTrailingRadius, bottomTrailingRadius, bottomLeadingRadius]
    }
}

extension UnevenRoundedRectangle: InsettableShape {
    public func path(in rect: CGRect) -> Path {
        let corners = [UnitPoint.topLeading, .topTrailing, .bottomTrailing, .bottomLeading].map { $0.point(in: rect) }
        return Path { path in
            path.move(to: UnitPoint.leading.point(in: rect))
            for (index, radius) in radii.enumerated() {
                path.addArc(
                    tangent1End: corners[index], tangent2End: corners[(index + 1) % 4],
                    radius: min(radius, rect.width / 2, rect.height / 2))
            }
            path.closeSubpath()
        }
    }

    public func inset(by amount: CGFloat) -> some InsettableShape {
        InsetShapeOf(self, amount) { shape, amount in
            var smaller = shape
            smaller.radii = shape.radii.map { max($0 - amount, 0) }
            return smaller
        }
    }
}

public struct Capsule: Sendable {
    public var style: RoundedCornerStyle

    public init(style: RoundedCornerStyle = .continuous) { self.style = style }
}

extension Capsule: InsettableShape {
    public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadius: .infinity) }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetShapeOf(self, amount) { shape, _ in shape } }
}

public struct Ellipse: Sendable {
    public init() {}
}

extension Ellipse: InsettableShape {
    public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetShapeOf(self, amount) { shape, _ in shape } }
}

public struct Circle: Sendable {
    public init() {}
}

extension Circle: InsettableShape {
    public func path(in rect: CGRect) -> Path {
        let side = min(rect.width, rect.height)
        return Path(ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        let side = [proposal.width, proposal.height].compactMap(\.self).min() ?? 10
        return CGSize(width: side, height: side)
    }

    public func inset(by amount: CGFloat) -> some InsettableShape { InsetShapeOf(self, amount) { shape, _ in shape } }
}

public struct AnyShape: @unchecked Sendable {
    private let base: any Shape

    public init(_ shape: some Shape) { base = shape }
}

extension AnyShape: Shape {
    public func path(in rect: CGRect) -> Path { base.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

private struct InsetShapeOf<Base: Shape> {
    private let base: Base
    private let amount: CGFloat
    /// Gives the shape with its corners drawn in.
    private let shrink: @Sendable (Base, CGFloat) -> Base

    init(_ base: Base, _ amount: CGFloat, shrink: @escaping @Sendable (Base, CGFloat) -> Base) {
        self.base = base
        self.amount = amount
        self.shrink = shrink
    }
}

extension InsetShapeOf: InsettableShape {
    func path(in rect: CGRect) -> Path {
        min(rect.width, rect.height) < 2 * amount
            ? Path() : shrink(base, amount).path(in: rect.insetBy(dx: amount, dy: amount))
    }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
    func inset(by amount: CGFloat) -> Self { Self(base, self.amount + amount, shrink: shrink) }
}

extension Shape where Self == Rectangle {
    public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
        RoundedRectangle(cornerRadius: cornerRadius, style: style)
    }
    public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
        RoundedRectangle(cornerSize: cornerSize, style: style)
    }
}

extension Shape where Self == UnevenRoundedRectangle {
    public static func rect(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) -> Self {
        Self(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius)
    }
}

extension Shape where Self == Capsule {
    public static var capsule: Capsule { Capsule() }
}

extension Shape where Self == Ellipse {
    public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == Circle {
    public static var circle: Circle { Circle() }
}

/// The shape that `containerShape` has set, or else a rectangle.
public struct ContainerRelativeShape: Sendable {
    public init() {}
}

extension ContainerRelativeShape: InsettableShape {
    public func path(in rect: CGRect) -> Path {
        MainActor.assumeIsolated { ShapeElement.containerShape }?.path(in: rect) ?? Path(rect)
    }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetShapeOf(self, amount) { shape, _ in shape } }
}

extension Shape where Self == ContainerRelativeShape {
    public static var containerRelative: Self { Self() }
}

enum ContainerShapeKey: EnvironmentKey {
    static let defaultValue: (any Shape)? = nil
}

extension View {
    public func containerShape(_ shape: some InsettableShape) -> some View {
        setting(ContainerShapeKey.self, to: shape)
    }
}
