/// An accessory at the leading or trailing edge of a list cell.
@preconcurrency @MainActor
public struct UICellAccessory {
    public enum DisplayedState: Hashable, Sendable { case always, whenEditing, whenNotEditing }

    public enum Placement {
        /// Chooses an index among the accessories that are already at the same edge, from leading to trailing.
        public typealias Position = ([UICellAccessory]) -> Int

        case leading(displayed: DisplayedState = .always, at: Position = { $0.count })
        case trailing(displayed: DisplayedState = .always, at: Position = { _ in 0 })
    }

    public struct CustomViewConfiguration {
        public let customView: UIView
        public let placement: Placement
        public var isHidden: Bool

        public init(customView: UIView, placement: Placement, isHidden: Bool? = nil) {
            (self.customView, self.placement, self.isHidden) = (customView, placement, isHidden ?? false)
        }
    }

    let displayed: DisplayedState
    var isLeading: Bool = false
    /// Nil for a system accessory, whose order is fixed.
    var position: Placement.Position?
    let makeView: @MainActor () -> UIView

    public static func disclosureIndicator(displayed: DisplayedState = .always) -> Self {
        Self(displayed: displayed) { CellAccessoryView(.disclosure) }
    }

    public static func checkmark(displayed: DisplayedState = .always) -> Self {
        Self(displayed: displayed) { CellAccessoryView(.checkmark) }
    }

    @available(iOS 15.4, *)
    public static func detail(displayed: DisplayedState = .always, actionHandler: (() -> Void)? = nil) -> Self {
        Self(displayed: displayed) { CellAccessoryView(.detail, action: actionHandler) }
    }

    public static func delete(displayed: DisplayedState = .whenEditing, actionHandler: (() -> Void)? = nil) -> Self {
        Self(displayed: displayed, isLeading: true) { CellAccessoryView(.delete, action: actionHandler) }
    }

    public static func insert(displayed: DisplayedState = .whenEditing, actionHandler: (() -> Void)? = nil) -> Self {
        Self(displayed: displayed, isLeading: true) { CellAccessoryView(.insert, action: actionHandler) }
    }

    public static func label(text: String, displayed: DisplayedState = .always) -> Self {
        Self(displayed: displayed) {
            let label = UILabel()
            (label.text, label.textColor) = (text, .secondaryLabel)
            return label
        }
    }

    public static func customView(configuration: CustomViewConfiguration) -> Self {
        let (displayed, isLeading, position) =
            switch configuration.placement {
            case .leading(let displayed, let position): (displayed, true, position)
            case .trailing(let displayed, let position): (displayed, false, position)
            }
        let (view, isHidden) = (configuration.customView, configuration.isHidden)
        return Self(displayed: displayed, isLeading: isLeading, position: position) {
            view.isHidden = isHidden
            return view
        }
    }

    /// The views for the accessories of one edge, from leading to trailing.
    static func views(for accessories: [Self]) -> [UIView] {
        let all = accessories.map { (accessory: $0, view: $0.makeView()) }
        let system = all.filter { $0.accessory.position == nil }
        var row = system.filter { !($0.view is CellAccessoryView) } + system.filter { $0.view is CellAccessoryView }
        for custom in all {
            guard let index = custom.accessory.position?(row.map(\.accessory)) else { continue }
            row.insert(custom, at: min(max(index, 0), row.count))
        }
        return row.map(\.view)
    }
}
