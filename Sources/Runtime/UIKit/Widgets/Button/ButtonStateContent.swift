/// A value for each `UIControl.State`. A state without one falls back to `.normal`.
struct StateTable<Value> {
    private var values: [UInt: Value] = [:]

    subscript(state: UIControl.State) -> Value? {
        get { values[state.rawValue] ?? values[UIControl.State.normal.rawValue] }
        set { values[state.rawValue] = newValue }
    }

    func hasOwnValue(for state: UIControl.State) -> Bool { values[state.rawValue] != nil }
}

/// The titles, colours and images that were set on a button for each state.
struct ButtonStateContent {
    var titles: StateTable<String> = StateTable()
    var attributedTitles: StateTable<NSAttributedString> = StateTable()
    var titleColors: StateTable<UIColor> = StateTable()
    var shadowColors: StateTable<UIColor> = StateTable()
    var images: StateTable<UIImage> = StateTable()
    var backgrounds: StateTable<UIImage> = StateTable()
    var symbolConfigurations: StateTable<UIImage.SymbolConfiguration> = StateTable()

    static func standardImage(for type: UIButton.ButtonType) -> UIImage? {
        switch type {
        case .custom, .system: nil
        case .detailDisclosure, .infoLight, .infoDark: largeSymbol("info.circle")
        case .contactAdd: largeSymbol("plus.circle")
        case .close:
            UIImage(systemName: "xmark.circle.fill")?.withSize(CGSize(width: 30, height: 30))
                .withTintColor(.systemGray3, renderingMode: .alwaysOriginal)
        }
    }

    private static func largeSymbol(_ name: String) -> UIImage? {
        UIImage(systemName: name)?.withSize(CGSize(width: 25, height: 24))
    }
}
