@preconcurrency @MainActor
public protocol ButtonStyle {
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
    public typealias Label = _StyleContent

    public let role: ButtonRole?
    public let label: Label
    public let isPressed: Bool
}

@preconcurrency @MainActor
public protocol PrimitiveButtonStyle {
    associatedtype Body: View
    typealias Configuration = PrimitiveButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct PrimitiveButtonStyleConfiguration {
    public typealias Label = _StyleContent

    public let role: ButtonRole?
    public let label: Label
    let action: @MainActor () -> Void

    @preconcurrency @MainActor public func trigger() { action() }
}

public struct DefaultButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { StandardButton(configuration: configuration) }
}

public struct BorderlessButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Pressable(action: configuration.action) {
            configuration.label.buttonTint(for: configuration.role).centredOutsideLists().opacity($0 ? 0.2 : 1)
        }
    }
}

public struct PlainButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        EnvironmentReader { environment in
            Pressable(action: configuration.action) {
                configuration.label.opacity(!environment.isEnabled ? 0.5 : $0 ? 0.75 : 1)
            }
        }
    }
}

public struct BorderedButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: false)
    }
}

public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: true)
    }
}

private struct BorderedButton: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let configuration: PrimitiveButtonStyleConfiguration
    let isProminent: Bool

    var body: some View {
        let (side, end, radius): (CGFloat, CGFloat, CGFloat) =
            switch environment.controlSize {
            case .mini, .small: (10, 5, .infinity)
            case .regular: (12, 7, 7)
            case .large, .extraLarge: (20, 15, 12)
            }
        let shape = environment[BorderShapeKey.self].shape(
            standardRadius: radius, isCapsuleByDefault: environment.metrics.hasCapsuleButtons)
        Pressable(action: configuration.action) { isPressed in
            configuration.label
                .transformEnvironment(\.textDefaults) {
                    if radius == .infinity { $0.font = .subheadline }
                    if isProminent, environment.isEnabled { $0.foreground = AnyShapeStyle(Color.white) }
                }
                .buttonTint(for: configuration.role)
                .environment(\.controlContext, .none).padding(.horizontal, side).padding(.vertical, end)
                .transformEnvironment(\.textDefaults) { $0.alignment = .center }
                .background(fill, in: shape).opacity(isPressed ? 0.75 : 1)
        }
    }

    private var fill: AnyShapeStyle {
        let tint = configuration.role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(TintShapeStyle())
        guard environment.isEnabled else { return AnyShapeStyle(Color(uiColor: .tertiarySystemFill)) }
        return isProminent
            ? tint
            : environment.tint == nil
                ? AnyShapeStyle(Color(uiColor: .secondarySystemFill)) : AnyShapeStyle(tint.opacity(0.18))
    }
}

public struct ButtonBorderShape: Equatable, Sendable {
    private enum Kind: Equatable {
        case automatic, capsule, circle
        case rounded(CGFloat?)
    }

    public static let automatic: Self = Self(kind: .automatic)
    public static let capsule: Self = Self(kind: .capsule)
    public static let circle: Self = Self(kind: .circle)
    public static let roundedRectangle: Self = Self(kind: .rounded(nil))

    private let kind: Kind

    public static func roundedRectangle(radius: CGFloat) -> Self { Self(kind: .rounded(radius)) }

    fileprivate func shape(standardRadius: CGFloat, isCapsuleByDefault: Bool) -> AnyShape {
        switch kind {
        case .automatic: AnyShape(RoundedRectangle(cornerRadius: isCapsuleByDefault ? .infinity : standardRadius))
        case .capsule: AnyShape(Capsule())
        case .circle: AnyShape(Circle())
        case .rounded(let radius): AnyShape(RoundedRectangle(cornerRadius: radius ?? min(standardRadius, 12)))
        }
    }
}

private enum BorderShapeKey: EnvironmentKey {
    static let defaultValue: ButtonBorderShape = .automatic
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle { public static var automatic: Self { Self() } }
extension PrimitiveButtonStyle where Self == BorderlessButtonStyle { public static var borderless: Self { Self() } }
extension PrimitiveButtonStyle where Self == PlainButtonStyle { public static var plain: Self { Self() } }

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    public static var bordered: Self { Self() }
    /// Glass is drawn as a plain fill.
    @available(iOS 26, *) public static var glass: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    public static var borderedProminent: Self { Self() }
    @available(iOS 26, *) public static var glassProminent: Self { Self() }
}

extension View {
    public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }

    public func buttonStyle(_ style: some ButtonStyle) -> some View {
        styling(with: style) { (style, button: PrimitiveButtonStyleConfiguration) in
            Pressable(action: button.action) {
                style.makeBody(
                    configuration: ButtonStyleConfiguration(role: button.role, label: button.label, isPressed: $0))
            }
        }
    }

    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { setting(BorderShapeKey.self, to: shape) }
}
