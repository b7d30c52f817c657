public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    private let configuration: ProgressViewStyleConfiguration

    public init<V: BinaryFloatingPoint>(
        value: V?, total: V = 1.0, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        configuration = ProgressViewStyleConfiguration(
            fractionCompleted: value.map { total > 0 ? min(max(Double($0 / total), 0), 1) : 0 },
            label: Label.self == EmptyView.self ? nil : _StyleContent(label()),
            currentValueLabel: CurrentValueLabel.self == EmptyView.self ? nil : _StyleContent(currentValueLabel()))
    }

    public init(_ configuration: ProgressViewStyleConfiguration)
    where Label == _StyleContent, CurrentValueLabel == _StyleContent { self.configuration = configuration }

    public var body: some View {
        Styled(configuration: configuration) { DefaultProgressViewStyle().makeBody(configuration: $0) }
    }
}

extension ProgressView where CurrentValueLabel == EmptyView {
    public init() where Label == EmptyView { self.init {} }
    public init(@ViewBuilder label: () -> Label) { self.init(value: Double?.none, label: label) }
    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0) where Label == EmptyView {
        self.init(value: value, total: total) {}
    }
    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0, @ViewBuilder label: () -> Label) {
        self.init(value: value, total: total, label: label) {}
    }

    public init(_ titleKey: LocalizedStringKey) where Label == Text { self.init { Text(titleKey) } }

    @_disfavoredOverload
    public init(_ title: some StringProtocol) where Label == Text { self.init { Text(title) } }

    public init<V: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: V?, total: V = 1.0) where Label == Text {
        self.init(value: value, total: total) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<V: BinaryFloatingPoint>(_ title: some StringProtocol, value: V?, total: V = 1.0) where Label == Text {
        self.init(value: value, total: total) { Text(title) }
    }
}

@preconcurrency @MainActor
public protocol ProgressViewStyle {
    associatedtype Body: View
    typealias Configuration = ProgressViewStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ProgressViewStyleConfiguration {
    public typealias Label = _StyleContent
    public typealias CurrentValueLabel = _StyleContent

    public let fractionCompleted: Double?
    public var label: Label?
    public var currentValueLabel: CurrentValueLabel?
}

public struct DefaultProgressViewStyle: ProgressViewStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        if configuration.fractionCompleted == nil {
            CircularProgressViewStyle().makeBody(configuration: configuration)
        } else {
            LinearProgressViewStyle().makeBody(configuration: configuration)
        }
    }
}

public struct CircularProgressViewStyle: ProgressViewStyle {
    private var tint: Color?

    public init() {}
    public init(tint: Color) { self.tint = tint }

    public func makeBody(configuration: Configuration) -> some View {
        VStack {
            Leaf(UIKitElement<UIActivityIndicatorView>.self) {
                $0.view.style = [.large, .extraLarge].contains($0.environment.controlSize) ? .large : .medium
                if let color = $0.environment.tint?.paint(in: $0.environment).color { $0.view.color = color }
                $0.view.startAnimating()
            }
            configuration.label.defaultForeground(Color.secondary)
        }
        .tint(tint)
    }
}

public struct LinearProgressViewStyle: ProgressViewStyle {
    private final class BarElement: UIKitElement<UIProgressView> {
        override func measure(_ proposal: ProposedViewSize) -> CGSize { fillingWidth(proposal, ideal: 100) }
    }

    private var tint: Color?

    public init() {}
    public init(tint: Color) { self.tint = tint }

    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            configuration.label
            Leaf(BarElement.self) { $0.view.progress = Float(configuration.fractionCompleted ?? 0) }
            configuration.currentValueLabel.defaultFont(.caption).defaultForeground(Color.secondary)
        }
        .tint(tint)
    }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle { public static var automatic: Self { Self() } }
extension ProgressViewStyle where Self == CircularProgressViewStyle { public static var circular: Self { Self() } }
extension ProgressViewStyle where Self == LinearProgressViewStyle { public static var linear: Self { Self() } }

extension View {
    public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}
