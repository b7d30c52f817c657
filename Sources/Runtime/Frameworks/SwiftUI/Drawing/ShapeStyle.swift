@preconcurrency
public protocol ShapeStyle: Sendable {
    associatedtype Resolved: ShapeStyle = Never

    func resolve(in environment: EnvironmentValues) -> Resolved
}

extension ShapeStyle where Resolved == Never {
    public func resolve(in environment: EnvironmentValues) -> Never {
        fatalError("\(Self.self) is not resolved to another style.")
    }
}

extension Never: ShapeStyle {}

protocol PrimitiveStyle {
    func makePaint(in environment: EnvironmentValues) -> Paint
}

extension ShapeStyle {
    func paint(in environment: EnvironmentValues) -> Paint {
        if let primitive = self as? any PrimitiveStyle { return primitive.makePaint(in: environment) }
        return Resolved.self == Never.self ? Paint(.clear) : resolve(in: environment).paint(in: environment)
    }

    @_disfavoredOverload
    public func opacity(_ opacity: Double) -> some ShapeStyle { FadedStyle(base: self, opacity: opacity) }

    public var secondary: some ShapeStyle { FadedStyle(base: self, opacity: HierarchicalShapeStyle.opacities[1]) }
    public var tertiary: some ShapeStyle { FadedStyle(base: self, opacity: HierarchicalShapeStyle.opacities[2]) }
    public var quaternary: some ShapeStyle { FadedStyle(base: self, opacity: HierarchicalShapeStyle.opacities[3]) }
}

extension ShapeStyle where Self: View, Body == _ShapeView<Rectangle, Self> {
    public var body: _ShapeView<Rectangle, Self> { _ShapeView(shape: Rectangle(), style: self) }
}

private struct FadedStyle<Base: ShapeStyle>: ShapeStyle, PrimitiveStyle {
    let base: Base
    let opacity: Double

    func makePaint(in environment: EnvironmentValues) -> Paint { base.paint(in: environment).opacity(opacity) }
}

public struct AnyShapeStyle: ShapeStyle, PrimitiveStyle, Equatable {
    let base: any ShapeStyle

    public init(_ style: some ShapeStyle) { base = (style as? AnyShapeStyle)?.base ?? style }

    func makePaint(in environment: EnvironmentValues) -> Paint { base.paint(in: environment) }

    public static func == (first: Self, second: Self) -> Bool {
        MainActor.assumeIsolated { Fields.areEqual(any: first.base, second.base) }
    }
}

public struct ForegroundStyle: ShapeStyle, PrimitiveStyle {
    public init() {}

    func makePaint(in environment: EnvironmentValues) -> Paint {
        HierarchicalShapeStyle.primary.makePaint(in: environment)
    }
}

/// A level of the foreground style.
public struct HierarchicalShapeStyle: ShapeStyle, PrimitiveStyle {
    public static let primary: Self = Self(level: 0)
    public static let secondary: Self = Self(level: 1)
    public static let tertiary: Self = Self(level: 2)
    public static let quaternary: Self = Self(level: 3)
    public static let quinary: Self = Self(level: 4)

    fileprivate static let opacities: [Double] = [1, 0.5, 0.25, 0.18, 0.08]

    fileprivate let level: Int

    func makePaint(in environment: EnvironmentValues) -> Paint {
        var foreground = environment.foreground
        if foreground.styles.isEmpty, let style = environment.textDefaults.foreground {
            foreground.adopt([style], keepingDepth: true)
        }
        guard let last = foreground.styles.last else {
            let colors: [UIColor] = [.label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel, .quaternarySystemFill]
            return Color(uiColor: colors[min(max(level + foreground.depth, 0), 4)]).paint(in: environment)
        }
        let outer = environment.with { ($0.foreground, $0.textDefaults.foreground) = (Foreground(), nil) }
        let own = level + foreground.depth
        if foreground.styles.indices.contains(own) { return foreground.styles[own].paint(in: outer) }
        return last.paint(in: outer).opacity(Self.opacities[min(own, 4)])
    }
}

/// The styles of the first levels, and the level that counts as the first.
struct Foreground {
    var styles: [AnyShapeStyle] = []
    var depth: Int = 0

    mutating func adopt(_ new: [any ShapeStyle], keepingDepth: Bool = false) {
        if new.count == 1, let level = (AnyShapeStyle(new[0]).base as? HierarchicalShapeStyle)?.level {
            depth = max(depth, level)
            return
        }
        if new.count == 1, new[0] is ForegroundStyle { return }
        self = Foreground(styles: new.map { AnyShapeStyle($0) }, depth: keepingDepth ? depth : 0)
    }
}

public struct BackgroundStyle: ShapeStyle, PrimitiveStyle {
    public init() {}

    func makePaint(in environment: EnvironmentValues) -> Paint {
        (environment.backgroundStyle ?? AnyShapeStyle(Color(uiColor: .systemBackground))).paint(
            in: environment.with { $0.backgroundStyle = nil })
    }
}

public struct TintShapeStyle: ShapeStyle, PrimitiveStyle {
    public init() {}

    func makePaint(in environment: EnvironmentValues) -> Paint {
        environment.tint?.paint(in: environment.with { $0.tint = nil }) ?? Color.accentColor.paint(in: environment)
    }
}

public struct Material: ShapeStyle, PrimitiveStyle {
    public static let ultraThin: Material = Material(style: .systemUltraThinMaterial)
    public static let thin: Material = Material(style: .systemThinMaterial)
    public static let regular: Material = Material(style: .systemMaterial)
    public static let thick: Material = Material(style: .systemThickMaterial)
    public static let ultraThick: Material = Material(style: .systemThickMaterial)
    public static let bar: Material = Material(style: .systemChromeMaterial)

    private let style: UIBlurEffect.Style

    func makePaint(in environment: EnvironmentValues) -> Paint { Paint(kind: .material(style, opacity: 1)) }
}

extension ShapeStyle where Self == Material {
    public static var ultraThinMaterial: Material { .ultraThin }
    public static var thinMaterial: Material { .thin }
    public static var regularMaterial: Material { .regular }
    public static var thickMaterial: Material { .thick }
    public static var ultraThickMaterial: Material { .ultraThick }
    public static var bar: Material { Material.bar }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    public static var primary: Self { Self(level: 0) }
    public static var secondary: Self { Self(level: 1) }
    public static var tertiary: Self { Self(level: 2) }
    public static var quaternary: Self { Self(level: 3) }
    public static var quinary: Self { Self(level: 4) }
}

extension ShapeStyle where Self == ForegroundStyle {
    public static var foreground: Self { Self() }
}

extension ShapeStyle where Self == BackgroundStyle {
    public static var background: Self { Self() }
}

extension ShapeStyle where Self == TintShapeStyle {
    public static var tint: Self { Self() }
}

extension ShapeStyle where Self == AnyShapeStyle {
    public static var separator: Self { Self(Color(uiColor: .separator)) }
    public static var placeholder: Self { Self(Color(uiColor: .placeholderText)) }
    public static var link: Self { Self(Color(uiColor: .link)) }
    public static var fill: Self { Self(Color(uiColor: .systemFill)) }
}

extension EnvironmentValues {
    private enum ForegroundKey: EnvironmentKey { static let defaultValue: Foreground = Foreground() }
    private enum BackgroundKey: EnvironmentKey { static let defaultValue: AnyShapeStyle? = nil }
    private enum TintKey: EnvironmentKey { static let defaultValue: AnyShapeStyle? = nil }
    private enum AccentKey: EnvironmentKey { static let defaultValue: Color? = nil }
    private enum HostTintKey: EnvironmentKey { static let defaultValue: UIColor = .systemBlue }

    var foreground: Foreground {
        get { self[ForegroundKey.self] }
        set { self[ForegroundKey.self] = newValue }
    }
    var tint: AnyShapeStyle? {
        get { self[TintKey.self] }
        set { self[TintKey.self] = newValue }
    }
    var accent: Color? {
        get { self[AccentKey.self] }
        set { self[AccentKey.self] = newValue }
    }
    var hostTintColor: UIColor {
        get { self[HostTintKey.self] }
        set { self[HostTintKey.self] = newValue }
    }
    public var backgroundStyle: AnyShapeStyle? {
        get { self[BackgroundKey.self] }
        set { self[BackgroundKey.self] = newValue }
    }

    /// Nil unless a view has set a tint or an accent colour.
    var ownTintColor: UIColor? { tint == nil && accent == nil ? nil : TintShapeStyle().paint(in: self).color }
}

extension View {
    public func foregroundStyle(_ style: some ShapeStyle) -> some View {
        transformEnvironment(\.foreground) { $0.adopt([style]) }
    }
    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
        transformEnvironment(\.foreground) { $0.adopt([primary, secondary]) }
    }

    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
        -> some View
    {
        transformEnvironment(\.foreground) { $0.adopt([primary, secondary, tertiary]) }
    }

    public func foregroundColor(_ color: Color?) -> some View {
        transformEnvironment(\.foreground) { if let color { $0.adopt([color]) } }
    }
    public func backgroundStyle(_ style: some ShapeStyle) -> some View {
        environment(\.backgroundStyle, AnyShapeStyle(style))
    }
    public func tint(_ tint: (some ShapeStyle)?) -> some View {
        transformEnvironment(\.tint) { $0 = tint.map { AnyShapeStyle($0) } ?? $0 }
    }
    @_disfavoredOverload public func tint(_ tint: Color?) -> some View {
        transformEnvironment(\.tint) { $0 = tint.map { AnyShapeStyle($0) } ?? $0 }
    }

    public func accentColor(_ accentColor: Color?) -> some View {
        transformingEnvironment {
            $0.accent = accentColor.map { [outer = $0] in Color(uiColor: $0.uiColor(in: outer)) } ?? $0.accent
        }
    }
}
