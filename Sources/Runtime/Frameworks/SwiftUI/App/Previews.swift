@_spi(OnionRuntime) import OnionFoundation

@preconcurrency @MainActor
public protocol PreviewProvider {
    associatedtype Previews: View

    @ViewBuilder static var previews: Previews { get }
}

@_spi(OnionRuntime)
extension PreviewRegistry {
    public static func register(_ id: String, @ViewBuilder body: @escaping @MainActor () -> any View) {
        register(id) { () -> AnyObject in UIHostingController(rootView: Evaluated { AnyView(erased: body()) }) }
    }

    /// - Parameter page: Which of the views that the provider lists is meant, if it lists several.
    public static func register<Provider: PreviewProvider & SendableMetatype>(
        _ id: String, provider: Provider.Type, page: Int?
    ) {
        register(id) { () -> any View in
            guard let page else { return provider.previews }
            var pages: [any View] = [provider.previews]
            while pages.count == 1, let list = pages[0] as? any ViewList { pages = list.views }
            return pages.indices.contains(page) ? pages[page] : EmptyView()
        }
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

public enum InterfaceOrientation: CaseIterable, Sendable {
    case portrait, portraitUpsideDown, landscapeLeft, landscapeRight
}

extension View {
    public func previewLayout(_ value: PreviewLayout) -> some View {
        let size: CGSize? =
            if case .fixed(let width, let height) = value { CGSize(width: width, height: height) } else { nil }
        return frame(maxWidth: size?.width, maxHeight: size?.height)
    }

    public func previewDisplayName(_ value: String?) -> some View { self }
    public func previewDevice(_ value: PreviewDevice?) -> some View { self }
    public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View { self }
}
