public struct LabeledContent<Label, Content> {
    private let label: Label
    private let content: Content
}

extension LabeledContent: View where Label: View, Content: View {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.label = label()
        self.content = content()
    }

    public var body: some View {
        Styled(
            configuration: LabeledContentStyleConfiguration(
                label: _StyleContent(label), content: _StyleContent(content))
        ) { _ in
            EnvironmentReader { environment in
                let value = HStack { content }.defaultForeground(HierarchicalShapeStyle.secondary)
                if environment.dynamicTypeSize.isAccessibilitySize, !environment.hidesLabels {
                    VStack(alignment: .leading) {
                        LabelLines { label }
                        value
                    }
                } else {
                    ControlRow(label: label) { value.transformEnvironment(\.textDefaults) { $0.alignment = .trailing } }
                }
            }
        }
    }
}

@MainActor
extension LabeledContent where Label == Text, Content: View {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }
}

@MainActor
extension LabeledContent where Label == Text, Content == Text {
    public init(_ titleKey: LocalizedStringKey, value: some StringProtocol) {
        self.init {
            Text(value)
        } label: {
            Text(titleKey)
        }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: some StringProtocol) {
        self.init {
            Text(value)
        } label: {
            Text(title)
        }
    }

    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, value: some StringProtocol) {
        self.init {
            Text(value)
        } label: {
            Text(title)
        }
    }

    public init<F: FormatStyle>(_ titleKey: LocalizedStringKey, value: F.FormatInput, format: F)
    where F.FormatOutput == String {
        self.init {
            Text(value, format: format)
        } label: {
            Text(titleKey)
        }
    }

    @_disfavoredOverload
    public init<F: FormatStyle>(_ title: some StringProtocol, value: F.FormatInput, format: F)
    where F.FormatOutput == String {
        self.init {
            Text(value, format: format)
        } label: {
            Text(title)
        }
    }
}

@MainActor
extension LabeledContent where Label == _StyleContent, Content == _StyleContent {
    public init(_ configuration: LabeledContentStyleConfiguration) {
        self.init {
            configuration.content
        } label: {
            configuration.label
        }
    }
}

@preconcurrency @MainActor
public protocol LabeledContentStyle {
    associatedtype Body: View
    typealias Configuration = LabeledContentStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct LabeledContentStyleConfiguration {
    public typealias Label = _StyleContent
    public typealias Content = _StyleContent

    public let label: Label
    public let content: Content
}

extension View {
    public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}
