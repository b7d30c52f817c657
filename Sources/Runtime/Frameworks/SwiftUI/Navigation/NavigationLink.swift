public struct NavigationLink<Label: View, Destination: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var isOwnActive: Bool = false
    private let label: Label
    private var destination: Destination?
    private var isActive: Binding<Bool>?
    private var value: (any Hashable)?

    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: destination(), label: label)
    }

    public init(destination: Destination, isActive: Binding<Bool>? = nil, @ViewBuilder label: () -> Label) {
        self.label = label()
        self.destination = destination
        self.isActive = isActive
    }

    public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: destination(), isActive: isActive, label: label)
    }

    public init<V: Hashable>(destination: Destination, tag: V, selection: Binding<V?>, @ViewBuilder label: () -> Label)
    {
        let isActive = Binding(
            get: { selection.wrappedValue == tag },
            set: { if $0 || selection.wrappedValue == tag { selection.wrappedValue = $0 ? tag : nil } })
        self.init(destination: destination, isActive: isActive, label: label)
    }

    public init<V: Hashable>(
        tag: V, selection: Binding<V?>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
    ) {
        self.init(destination: destination(), tag: tag, selection: selection, label: label)
    }

    public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) where Destination == Never {
        self.label = label()
        self.value = value
    }

    /// A link has no other column to lead to here.
    public func isDetailLink(_ isDetailLink: Bool) -> some View { self }

    public var body: some View {
        let isActive = isActive ?? $isOwnActive
        let follow: @MainActor () -> Void = {
            guard let value else {
                isActive.wrappedValue = destination != nil
                return
            }
            if !environment.listSelects { environment.navigationPath?.wrappedValue.append(AnyHashable(value)) }
        }
        Group {
            if environment.controlContext == .list {
                HStack {
                    label
                    Spacer(minLength: 8)
                    Image(systemName: "chevron.forward").font(.footnote.weight(.semibold)).foregroundStyle(
                        Color(uiColor: .tertiaryLabel)
                    ).imageScale(.medium).accessibilityHidden(true)
                }
                .opacity(environment.isEnabled ? 1 : 0.5).rowAction(environment.isEnabled ? follow : nil)
            } else {
                Button(action: follow) { label }
            }
        }
        .transformingTrait(TagKey.self) { $0 = value.map { Tag(value: $0) } ?? $0 }
        .presenting(
            destination.flatMap { page in
                isActive.wrappedValue ? .screen(.push, { page }, reset: { isActive.wrappedValue = false }) : nil
            })
    }
}

extension NavigationLink where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>? = nil) {
        self.init(destination: destination, isActive: isActive) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>? = nil) {
        self.init(destination: destination, isActive: isActive) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, value: (some Hashable)?) where Destination == Never {
        self.init(value: value) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: (some Hashable)?) where Destination == Never {
        self.init(value: value) { Text(title) }
    }
}
