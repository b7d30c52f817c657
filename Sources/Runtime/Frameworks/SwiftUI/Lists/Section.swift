public struct Section<Parent, Content, Footer> {
    @Namespace private var id: Namespace.ID
    private let header: Parent
    private let content: Content
    private let footer: Footer
    private var isExpanded: Bool = true
}

extension Section: View where Parent: View, Content: View, Footer: View {
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
    ) {
        self.init(header: header(), footer: footer(), content: content)
    }

    public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
        self.header = header
        self.footer = footer
        self.content = content()
    }

    public var body: some View {
        SectionMargin(content: header, role: .header).wrapped(in: GroupedElement.self) {
            $0.own = Grouping(id: id, role: .header)
        }
        if isExpanded { content.wrapped(in: GroupedElement.self) { $0.own = Grouping(id: id, role: .content) } }
        SectionMargin(content: footer, role: .footer).wrapped(in: GroupedElement.self) {
            $0.own = Grouping(id: id, role: .footer)
        }
    }
}

@MainActor
extension Section where Parent: View, Content: View, Footer == EmptyView {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
        self.init(header: header(), content: content)
    }
    public init(header: Parent, @ViewBuilder content: () -> Content) {
        self.init(header: header, footer: EmptyView(), content: content)
    }
    public init(@ViewBuilder content: () -> Content) where Parent == EmptyView {
        self.init(header: EmptyView(), content: content)
    }

    public init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
        self.init(content: content, header: header)
        self.isExpanded = isExpanded.wrappedValue
    }

    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Parent == Text {
        self.init(header: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Parent == Text {
        self.init(header: Text(title), content: content)
    }

    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) where Parent == Text {
        self.init(header: Text(title), content: content)
    }

    public init(_ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
    where Parent == Text { self.init(isExpanded: isExpanded, content: content) { Text(titleKey) } }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
    where Parent == Text { self.init(isExpanded: isExpanded, content: content) { Text(title) } }
}

@MainActor
extension Section where Parent == EmptyView, Content: View, Footer: View {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
        self.init(footer: footer(), content: content)
    }
    public init(footer: Footer, @ViewBuilder content: () -> Content) {
        self.init(header: EmptyView(), footer: footer, content: content)
    }
}

/// A header or a footer. In a list it has that list's text style.
private struct SectionMargin<Content: View>: View {
    let content: Content
    let role: Grouping.Role

    var body: some View {
        Group(subviews: content.transformingEnvironment(style)) { subviews in
            if subviews.count > 1 { VStack(alignment: .leading) { subviews } } else { subviews.first }
        }
    }

    private func style(_ environment: inout EnvironmentValues) {
        guard environment.controlContext == .list else { return }
        let isPlain = environment.listOptions.style == .plain
        environment.controlContext = .none
        if role == .header, environment.headerProminence == .increased {
            environment.textDefaults = TextDefaults(font: .title3.weight(.semibold))
            return
        }
        environment.textDefaults = TextDefaults(
            font: role == .footer
                ? .footnote : isPlain ? .subheadline.weight(.semibold) : environment.metrics.headerFont,
            foreground: AnyShapeStyle(Color.secondary),
            textCase: role == .header && !isPlain && ListMetrics.table[environment.traits].uppercasesHeaders
                ? .uppercase : nil)
    }
}
