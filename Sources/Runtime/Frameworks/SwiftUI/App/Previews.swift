@_spi(OnionRuntime) import OnionFoundation

@preconcurrency @MainActor
public protocol PreviewProvider {
    associatedtype Previews: View

    @ViewBuilder static var previews: Previews { get }
}

@_spi(OnionRuntime)
extension PreviewRegistry {
    public static func register<Content: View>(_ id: String, @ViewBuilder body: @escaping @MainActor () -> Content) {
        register(id) { () -> AnyObject in UIHostingController(rootView: Evaluated(body)).named(after: Content.self) }
    }

    /// Xcode gives each of a provider's views a page. Here the first stands for them all.
    public static func register<Provider: PreviewProvider & SendableMetatype>(_ id: String, provider: Provider.Type) {
        register(id) { () -> AnyObject in UIHostingController(rootView: Group(subviews: Evaluated { provider.previews }) { $0.first }).named(after: Provider.Previews.self) }
    }
}

/// The command's flags choose the device and the orientation of a preview, so these have no effect.
public enum PreviewLayout: Sendable {
    case device, sizeThatFits
    case fixed(width: CGFloat, height: CGFloat)
}

public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(stringLiteral: String) { rawValue = stringLiteral }
}

public enum InterfaceOrientation: CaseIterable, Sendable { case portrait, portraitUpsideDown, landscapeLeft, landscapeRight }

extension View {
    public func previewLayout(_ value: PreviewLayout) -> some View {
        let size: CGSize? = if case .fixed(let width, let height) = value { CGSize(width: width, height: height) } else { nil }
        return frame(maxWidth: size?.width, maxHeight: size?.height)
    }

    public func previewDisplayName(_ value: String?) -> some View { self }
    public func previewDevice(_ value: PreviewDevice?) -> some View { self }
    public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View { self }
}
