/// Where a control stands, which decides its standard look.
enum ControlContext {
    case none, list, toolbar
    /// A menu, an alert or a row's swipe actions, which only read the control.
    case menu
}

public enum ControlSize: CaseIterable, Sendable { case mini, small, regular, large, extraLarge }

extension EnvironmentValues {
    private enum ContextKey: EnvironmentKey { static let defaultValue: ControlContext = .none }
    private enum SizeKey: EnvironmentKey { static let defaultValue: ControlSize = .regular }
    private enum LabelsKey: EnvironmentKey { static let defaultValue: Bool = false }

    var controlContext: ControlContext {
        get { self[ContextKey.self] }
        set { self[ContextKey.self] = newValue }
    }
    public var labelsVisibility: Visibility {
        get { hidesLabels ? .hidden : .automatic }
        set { hidesLabels = newValue == .hidden }
    }

    var hidesLabels: Bool {
        get { self[LabelsKey.self] }
        set { self[LabelsKey.self] = newValue }
    }
    var metrics: SwiftUIMetrics { SwiftUIMetrics.table[traits] }
    public var controlSize: ControlSize {
        get { self[SizeKey.self] }
        set { self[SizeKey.self] = newValue }
    }
}

/// The styles that have been set for one kind of view, the nearest last.
private enum StylesKey<Configuration>: EnvironmentKey {
    struct Style: Equatable {
        let value: Any
        let makeBody: @MainActor (Configuration) -> any View

        static func == (first: Self, second: Self) -> Bool {
            MainActor.assumeIsolated { Fields.areEqual(any: first.value, second.value) }
        }
    }

    static var defaultValue: [Style] { [] }
}

/// A view in the nearest style. Within that style's body, the next one applies.
struct Styled<Configuration, Standard: View>: View, PrimitiveView {
    typealias Body = Never

    private final class StyledNode: ViewNode<Styled> {
        private lazy var child: Slot = makeSlot()

        override func refresh() {
            guard let style = environment[StylesKey<Configuration>.self].last else {
                return child.show(view.standard(view.configuration), in: environment)
            }
            child.show(
                VStack { AnyView(style.makeBody(view.configuration)) },
                in: environment.with { $0[StylesKey<Configuration>.self].removeLast() })
        }

        override func makeElements() -> [Element] { child.elements }
    }

    let configuration: Configuration
    @ViewBuilder let standard: (Configuration) -> Standard

    static var isAlwaysSingle: Bool { Standard.isSingle }

    static func makeNode() -> Node { StyledNode() }
}

extension View {
    func styling<Style, Configuration>(
        with style: Style, @ViewBuilder makeBody: @escaping (Style, Configuration) -> some View
    ) -> some View {
        transformingEnvironment {
            $0[StylesKey<Configuration>.self].append(
                .init(value: style) { configuration in Evaluated(style) { makeBody($0, configuration) } })
        }
    }

    public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }
    public func labelsVisibility(_ visibility: Visibility) -> some View { environment(\.labelsVisibility, visibility) }
    public func labelsHidden() -> some View { environment(\.hidesLabels, true) }
}

/// A label, and a control at the other end of the row.
struct ControlRow<Label: View, Control: View>: View {
    @Environment(\.hidesLabels) private var hidesLabel: Bool
    let label: Label
    @ViewBuilder let control: Control

    var body: some View {
        HStack {
            if !hidesLabel {
                LabelLines { label }
                Spacer()
            }
            control
        }
    }
}

/// A control's label, whose views after the first are subtitles.
struct LabelLines<Content: View>: View {
    @ViewBuilder let content: Content

    var body: some View {
        let parts = (content as? any ViewList).map(\.views) ?? []
        VStack(alignment: .leading, spacing: 2) {
            if parts.count > 1, parts[0] is Text {
                ForEach(parts.indices, id: \.self) { index in
                    if index == 0 {
                        AnyView(parts[0])
                    } else {
                        AnyView(parts[index]).defaultFont(.subheadline).defaultForeground(Color.secondary)
                    }
                }
            } else {
                HStack { content }
            }
        }
    }
}
