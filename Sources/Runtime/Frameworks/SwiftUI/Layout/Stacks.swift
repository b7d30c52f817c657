public struct HStack<Content: View>: View, ElementView {
    public typealias Body = Never

    private let layout: HStackLayout
    private let content: Content

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        layout = HStackLayout(alignment: alignment, spacing: spacing)
        self.content = content()
    }

    func update(_ element: LayoutElement) { element.show(content, as: AnyLayout(layout), in: element.environment) }
}

public struct VStack<Content: View>: View, ElementView {
    public typealias Body = Never

    private let layout: VStackLayout
    private let content: Content

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        layout = VStackLayout(alignment: alignment, spacing: spacing)
        self.content = content()
    }

    func update(_ element: LayoutElement) { element.show(content, as: AnyLayout(layout), in: element.environment) }
}

public struct ZStack<Content: View>: View, ElementView {
    public typealias Body = Never

    private let layout: ZStackLayout
    private let content: Content

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        layout = ZStackLayout(alignment: alignment)
        self.content = content()
    }

    func update(_ element: LayoutElement) { element.show(content, as: AnyLayout(layout), in: element.environment) }
}

public struct Spacer: Sendable {
    public var minLength: CGFloat?

    public init(minLength: CGFloat? = nil) { self.minLength = minLength }
}

extension Spacer: View, ElementView {
    public typealias Body = Never

    final class SpacerElement: Element {
        var least: CGFloat = 0

        override func trait(_ key: ObjectIdentifier) -> Any? {
            key == ObjectIdentifier(PriorityKey.self) ? -Double.infinity : nil
        }
        override func readSpacing() -> ViewSpacing { .zero }

        override func measure(_ proposal: ProposedViewSize) -> CGSize {
            var size = CGSize.zero
            for axis in environment.stackAxis.map({ [$0] }) ?? Axis.allCases {
                size[axis] = max(proposal[axis] ?? least, least)
            }
            return size
        }
    }

    func update(_ element: SpacerElement) { element.least = minLength ?? ViewSpacing.standardDistance }
}

public struct Divider: View {
    /// It has not followed UIKit's separators, which are paler from iOS 26.
    private static let color: UIColor = UIColor {
        $0.userInterfaceStyle == .dark
            ? UIColor(red: 84 / 255, green: 84 / 255, blue: 88 / 255, alpha: 0.6)
            : UIColor(red: 60 / 255, green: 60 / 255, blue: 67 / 255, alpha: 0.29)
    }

    @Environment(\.stackAxis) private var axis: Axis?
    @Environment(\.controlContext) private var context: ControlContext
    @Environment(\.pixelLength) private var pixel: CGFloat

    public init() {}

    public var body: some View {
        Color(uiColor: Self.color).frame(
            width: axis == .horizontal ? pixel : nil, height: axis == .horizontal ? nil : pixel
        )
        .layoutValue(key: MenuEntryKey.self, value: context == .menu ? .divider : nil)
    }
}

/// The first of its views whose ideal size fits.
public struct ViewThatFits<Content: View>: View, ElementView {
    public typealias Body = Never

    private let axes: Axis.Set
    private let content: Content

    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    func update(_ element: FittingElement) {
        element.axes = axes
        element.show(content, in: element.environment, axis: nil)
    }
}

final class FittingElement: ContainerElement {
    var axes: Axis.Set = []

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        choice(for: proposal)?.size(for: proposal) ?? .zero
    }
    override func readPreference<K: PreferenceKey>(_ key: K.Type) -> K.Value? { choice(for: proposal)?.preference(key) }

    override func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
        choice(for: proposal).map { [Placement(element: $0, proposal: proposal)] } ?? []
    }

    private func choice(for proposal: ProposedViewSize) -> Element? {
        let limited = Axis.allCases.filter(axes.has)
        var ideal = proposal
        for axis in limited { ideal[axis] = nil }
        return children.first { child in
            limited.allSatisfy { child.size(for: ideal)[$0] <= (proposal[$0] ?? .infinity) + 0.01 }
        } ?? children.last
    }
}

extension EnvironmentValues {
    private enum StackAxisKey: EnvironmentKey { static let defaultValue: Axis? = nil }

    var stackAxis: Axis? {
        get { self[StackAxisKey.self] }
        set { self[StackAxisKey.self] = newValue }
    }
}
