/// A view's safe area and margins, and the guides that show them to Auto Layout.
@MainActor
struct InsetsState {
    enum Margins {
        case absolute(UIEdgeInsets)
        case directional(NSDirectionalEdgeInsets)
    }

    enum Guide: String {
        case safeArea = "UIViewSafeAreaLayoutGuide"
        case margins = "UIViewLayoutMarginsGuide"
        case readable = "UIViewReadableContentGuide"
    }

    /// The margins that the app set.
    var ownMargins: Margins?
    var margins: UIEdgeInsets = .zero
    var safeArea: UIEdgeInsets = .zero
    var guides: [Guide: UILayoutGuide] = [:]
}

extension UIView {
    func systemGuide(_ kind: InsetsState.Guide) -> UILayoutGuide {
        if let guide = insetsState.guides[kind] { return guide }
        let definition: UILayoutGuide.Definition =
            switch kind {
            case .safeArea: .visibleArea { $0.safeAreaInsets }
            case .margins: .contentArea { $0.layoutMargins }
            case .readable: .contentArea { ReadableWidth.narrow($0.layoutMargins, in: $0) }
            }
        let guide = UILayoutGuide(kind.rawValue, definition, in: self)
        insetsState.guides[kind] = guide
        return guide
    }
}
