/// The look of a background, as a value.
public struct UIBackgroundConfiguration: Equatable {
    public static func clear() -> Self { Self(cornerRadius: 0) }

    public var cornerRadius: CGFloat
    public var backgroundColor: UIColor?
    public var strokeColor: UIColor?
    public var strokeWidth: CGFloat = 1
    public var strokeOutset: CGFloat = 0
    public var backgroundColorTransformer: UIConfigurationColorTransformer?
    public var strokeColorTransformer: UIConfigurationColorTransformer?
    public var backgroundInsets: NSDirectionalEdgeInsets = .zero
    public var edgesAddingLayoutMarginsToBackgroundInsets: NSDirectionalRectEdge = []
    public var customView: UIView?
    public var image: UIImage?
    public var imageContentMode: UIView.ContentMode = .scaleToFill
    public var visualEffect: UIVisualEffect?

    init(cornerRadius: CGFloat) { self.cornerRadius = cornerRadius }

    public func resolvedBackgroundColor(for tintColor: UIColor) -> UIColor {
        Self.resolve(backgroundColor, by: backgroundColorTransformer, tint: tintColor)
    }

    public func resolvedStrokeColor(for tintColor: UIColor) -> UIColor {
        Self.resolve(strokeColor, by: strokeColorTransformer, tint: tintColor)
    }

    /// A transformer without a colour is given the tint.
    private static func resolve(_ color: UIColor?, by transformer: UIConfigurationColorTransformer?, tint: UIColor)
        -> UIColor
    {
        transformer?(color ?? tint) ?? color ?? .clear
    }
}

// The backgrounds of lists.
extension UIBackgroundConfiguration {
    public static func listPlainCell() -> Self { filled(with: .systemBackground) }
    public static func listGroupedCell() -> Self { filled(with: .secondarySystemGroupedBackground) }
    public static func listPlainHeaderFooter() -> Self { clear() }
    public static func listGroupedHeaderFooter() -> Self { clear() }
    public static func listSidebarCell() -> Self { clear() }
    @available(iOS 18, *)
    public static func listCell() -> Self { listGroupedCell() }

    /// A cell's own colour turns grey while it is highlighted or selected. One that the app chose stays.
    public func updated(for state: any UIConfigurationState) -> Self {
        guard let state = state as? UICellConfigurationState, state.isHighlighted || state.isSelected,
            backgroundColor === UIColor.systemBackground || backgroundColor === UIColor.secondarySystemGroupedBackground
        else { return self }
        var updated = self
        updated.backgroundColor = .systemGray4
        return updated
    }

    private static func filled(with color: UIColor) -> Self {
        var configuration = clear()
        configuration.backgroundColor = color
        return configuration
    }
}
