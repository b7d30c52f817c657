// swift-format-ignore-file: NoLeadingUnderscores

@preconcurrency
public protocol Shape: Animatable, View, Sendable {
    nonisolated func path(in rect: CGRect) -> Path
    nonisolated func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
}

public protocol InsettableShape: Shape {
    associatedtype InsetShape: InsettableShape

    nonisolated func inset(by amount: CGFloat) -> InsetShape
}

extension Shape {
    public nonisolated func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    public var body: _ShapeView<Self, ForegroundStyle> { _ShapeView(shape: self, style: ForegroundStyle()) }

    public nonisolated func fill<S: ShapeStyle>(_ content: S, style: FillStyle = FillStyle()) -> _ShapeView<Self, S> {
        _ShapeView(shape: self, style: content, fillStyle: style)
    }
    public nonisolated func fill(style: FillStyle = FillStyle()) -> _ShapeView<Self, ForegroundStyle> {
        fill(ForegroundStyle(), style: style)
    }
    public nonisolated func stroke(style: StrokeStyle) -> some Shape { derived { $0.path(in: $1).strokedPath(style) } }
    public nonisolated func stroke(lineWidth: CGFloat = 1) -> some Shape {
        stroke(style: StrokeStyle(lineWidth: lineWidth))
    }
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> some View {
        stroke(style: style).fill(content)
    }
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> some View {
        stroke(lineWidth: lineWidth).fill(content)
    }
    public nonisolated func trim(from startFraction: CGFloat = 0, to endFraction: CGFloat = 1) -> some Shape {
        TrimmedShape(shape: self, start: startFraction, end: endFraction)
    }
    public nonisolated func size(width: CGFloat, height: CGFloat) -> some Shape {
        derived { $0.path(in: CGRect(origin: $1.origin, size: CGSize(width: width, height: height))) }
    }
    public nonisolated func size(_ size: CGSize) -> some Shape { self.size(width: size.width, height: size.height) }
    public nonisolated func offset(x: CGFloat = 0, y: CGFloat = 0) -> some Shape {
        derived { $0.path(in: $1).offsetBy(dx: x, dy: y) }
    }
    public nonisolated func transform(_ transform: CGAffineTransform) -> some Shape {
        derived { $0.path(in: $1).applying(transform) }
    }
    public nonisolated func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> some Shape {
        transformed(by: CGAffineTransform(rotationAngle: angle.radians), about: anchor)
    }
    public nonisolated func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> some Shape {
        self.scale(x: scale, y: scale, anchor: anchor)
    }
    public nonisolated func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some Shape {
        transformed(by: CGAffineTransform(scaleX: x, y: y), about: anchor)
    }

    nonisolated func derived(_ make: @escaping @Sendable (Self, CGRect) -> Path) -> DerivedShape<Self> {
        DerivedShape(base: self, make: make)
    }

    private nonisolated func transformed(by transform: CGAffineTransform, about anchor: UnitPoint) -> some Shape {
        derived { shape, rect in
            let pivot = anchor.point(in: rect)
            return shape.path(in: rect).offsetBy(dx: -pivot.x, dy: -pivot.y).applying(transform).offsetBy(
                dx: pivot.x, dy: pivot.y)
        }
    }
}

extension InsettableShape {
    public func strokeBorder(
        _ content: some ShapeStyle = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
    ) -> some View {
        inset(by: style.lineWidth / 2).stroke(content, style: style)
    }

    public func strokeBorder(
        _ content: some ShapeStyle = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> some View {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}

struct DerivedShape<Base: Shape> {
    var base: Base
    let make: @Sendable (Base, CGRect) -> Path
}

extension DerivedShape: Shape {
    nonisolated var animatableData: Base.AnimatableData {
        get { base.animatableData }
        set { base.animatableData = newValue }
    }

    func path(in rect: CGRect) -> Path { make(base, rect) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

private struct TrimmedShape<Base: Shape> {
    let shape: Base
    var start: CGFloat
    var end: CGFloat
}

extension TrimmedShape: Shape {
    nonisolated var animatableData: AnimatablePair<CGFloat, CGFloat> {
        get { AnimatablePair(start, end) }
        set { (start, end) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path { shape.path(in: rect).trimmedPath(from: start, to: end) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

/// A shape that is filled with a style.
public struct _ShapeView<Content: Shape, Style: ShapeStyle> {
    public var shape: Content
    public var style: Style
    public var fillStyle: FillStyle = FillStyle()
}

extension _ShapeView: View, Animatable {
    public nonisolated var animatableData: Content.AnimatableData {
        get { shape.animatableData }
        set { shape.animatableData = newValue }
    }

    public var body: some View {
        Leaf(ShapeElement.self) {
            ($0.shape, $0.paint, $0.isEvenOdd) = (shape, style.paint(in: $0.environment), fillStyle.isEOFilled)
        }
    }

    @available(iOS 17, *)
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> some View {
        overlay { shape.stroke(content, lineWidth: lineWidth) }
    }

    @available(iOS 17, *)
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> some View {
        overlay { shape.stroke(content, style: style) }
    }

    @available(iOS 17, *)
    public func strokeBorder(_ content: some ShapeStyle = ForegroundStyle(), lineWidth: CGFloat = 1) -> some View
    where Content: InsettableShape {
        overlay { shape.strokeBorder(content, lineWidth: lineWidth) }
    }
}
