/// What has been set on a row of a list.
struct RowOptions: LayoutValueKey {
    struct Swipe {
        let edge: HorizontalEdge
        let allowsFullSwipe: Bool
        let content: any View
    }

    static let defaultValue: RowOptions = RowOptions()

    var insets: EdgeInsets?
    var background: (any View)?
    var hiddenSeparators: VerticalEdge.Set = []
    var badge: Text?
    var swipes: [Swipe] = []
    var onDelete: ((IndexSet) -> Void)?
    var onMove: ((IndexSet, Int) -> Void)?
    var isDeleteDisabled: Bool = false
    var isMoveDisabled: Bool = false
    var isSelectionDisabled: Bool = false
}

/// What a tap on a row does.
enum RowActionKey: ListKey {
    typealias Item = @MainActor () -> Void
}

private struct EditingModifier: ViewModifier {
    let change: (inout RowOptions) -> Void

    func body(content: Content) -> some View { content.transformingTrait(RowOptions.self, change) }
}

extension DynamicViewContent {
    public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
        modifier(EditingModifier { $0.onDelete = action })
    }
    public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
        modifier(EditingModifier { $0.onMove = action })
    }
}

extension View {
    private func row(_ change: @escaping (inout RowOptions) -> Void) -> some View {
        transformingTrait(RowOptions.self, change)
    }

    func rowAction(_ action: (@MainActor () -> Void)?) -> some View {
        transformPreference(RowActionKey.self) { $0 += action.map { [$0] } ?? [] }
    }

    public func listRowInsets(_ insets: EdgeInsets?) -> some View { row { $0.insets = $0.insets ?? insets } }
    public func listRowBackground(_ view: (some View)?) -> some View {
        row { if $0.background == nil, let view { $0.background = view } }
    }
    public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        row { if visibility == .hidden { $0.hiddenSeparators.formUnion(edges) } }
    }
    public func listItemTint(_ tint: Color?) -> some View { self.tint(tint) }
    public func deleteDisabled(_ isDisabled: Bool) -> some View { row { $0.isDeleteDisabled = isDisabled } }
    public func moveDisabled(_ isDisabled: Bool) -> some View { row { $0.isMoveDisabled = isDisabled } }
    public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
        row { $0.isSelectionDisabled = isDisabled }
    }
    public func badge(_ label: Text?) -> some View { row { $0.badge = label } }
    public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(count, format: .number)) }
    public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }
    @_disfavoredOverload public func badge(_ label: (some StringProtocol)?) -> some View {
        badge(label.map { Text($0) })
    }

    public func swipeActions(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
    ) -> some View {
        row { [content = content()] in
            $0.swipes.append(RowOptions.Swipe(edge: edge, allowsFullSwipe: allowsFullSwipe, content: content))
        }
    }
}

public enum EditMode: Sendable {
    case inactive, transient, active

    public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
    private enum EditKey: EnvironmentKey { static let defaultValue: Binding<EditMode>? = nil }

    public var editMode: Binding<EditMode>? {
        get { self[EditKey.self] }
        set { self[EditKey.self] = newValue }
    }
}

public struct EditButton: View {
    @Environment(\.editMode) private var mode: Binding<EditMode>?

    public init() {}

    public var body: some View {
        let isEditing = mode?.wrappedValue.isEditing == true
        Button((isEditing ? SystemWord.done : .edit).text) {
            withAnimation { mode?.wrappedValue = isEditing ? .inactive : .active }
        }.bold(isEditing)
    }
}

extension RangeReplaceableCollection where Self: MutableCollection {
    public mutating func remove(atOffsets offsets: IndexSet) {
        for offset in offsets.reversed() { remove(at: index(startIndex, offsetBy: offset)) }
    }
}

extension MutableCollection {
    public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
        let all = Array(enumerated())
        let staying = all.filter { !source.contains($0.offset) }
        let order =
            staying.filter { $0.offset < destination } + all.filter { source.contains($0.offset) }
            + staying.filter { $0.offset >= destination }
        for (index, entry) in zip(Array(indices), order) { self[index] = entry.element }
    }
}
