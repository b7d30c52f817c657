public struct Label<Title: View, Icon: View>: View {
    private let title: Title
    private let icon: Icon

    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }

    public var body: some View {
        Styled(
            configuration: LabelStyleConfiguration(
                title: _StyleContent(LabelLines { title }), icon: _StyleContent(icon))
        ) { StandardLabel(configuration: $0, mayDropTitle: true) }
    }
}

extension Label where Title == Text, Icon == Image {
    public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
        self.init {
            Text(titleKey)
        } icon: {
            Image(systemName: name)
        }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String) {
        self.init {
            Text(title)
        } icon: {
            Image(systemName: name)
        }
    }

    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, systemImage name: String) {
        self.init {
            Text(title)
        } icon: {
            Image(systemName: name)
        }
    }

    public init(_ titleKey: LocalizedStringKey, image name: String) {
        self.init {
            Text(titleKey)
        } icon: {
            Image(name)
        }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String) {
        self.init {
            Text(title)
        } icon: {
            Image(name)
        }
    }

    public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
        self.init {
            Text(titleKey)
        } icon: {
            Image(resource)
        }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image resource: ImageResource) {
        self.init {
            Text(title)
        } icon: {
            Image(resource)
        }
    }
}

extension Label where Title == _StyleContent, Icon == _StyleContent {
    public init(_ configuration: LabelStyleConfiguration) {
        self.init {
            configuration.title
        } icon: {
            configuration.icon
        }
    }
}

private struct StandardLabel: View {
    @Environment(\.controlContext) private var context: ControlContext
    @ScaledMetric private var iconWidth: CGFloat = 24
    let configuration: LabelStyleConfiguration
    let mayDropTitle: Bool

    var body: some View {
        if context == .toolbar, mayDropTitle {
            IconOnlyLabelStyle().makeBody(configuration: configuration)
        } else if context == .list, mayDropTitle {
            HStack(alignment: .firstLineMiddle, spacing: 16) {
                ZStack { configuration.icon }.imageScale(.large).defaultForeground(TintShapeStyle()).frame(
                    width: iconWidth
                ).fixedSize().frame(height: 0)
                configuration.title
            }
        } else {
            HStack(alignment: .firstLineMiddle) {
                configuration.icon
                configuration.title
            }
        }
    }
}

extension VerticalAlignment {
    private enum FirstLineMiddle: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat {
            (context.height - context[.lastTextBaseline] + context[.firstTextBaseline]) / 2
        }
    }

    fileprivate static let firstLineMiddle: VerticalAlignment = VerticalAlignment(FirstLineMiddle.self)
}

@preconcurrency @MainActor
public protocol LabelStyle {
    associatedtype Body: View
    typealias Configuration = LabelStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct LabelStyleConfiguration {
    public typealias Title = _StyleContent
    public typealias Icon = _StyleContent

    public let title: Title
    public let icon: Icon
}

public struct DefaultLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        StandardLabel(configuration: configuration, mayDropTitle: true)
    }
}

public struct TitleAndIconLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        StandardLabel(configuration: configuration, mayDropTitle: false)
    }
}

public struct TitleOnlyLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

public struct IconOnlyLabelStyle: LabelStyle {
    public init() {}

    /// VoiceOver still reads the title.
    public func makeBody(configuration: Configuration) -> some View {
        configuration.icon.background { configuration.title.hidden() }
    }
}

extension LabelStyle where Self == DefaultLabelStyle { public static var automatic: Self { Self() } }
extension LabelStyle where Self == TitleAndIconLabelStyle { public static var titleAndIcon: Self { Self() } }
extension LabelStyle where Self == TitleOnlyLabelStyle { public static var titleOnly: Self { Self() } }
extension LabelStyle where Self == IconOnlyLabelStyle { public static var iconOnly: Self { Self() } }

extension View {
    public func labelStyle(_ style: some LabelStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}
