extension UIButton {
    /// A button's style and content, as a value.
    public struct Configuration: Equatable {
        public enum Size: Hashable, Sendable { case mini, small, medium, large }

        public enum CornerStyle: Hashable, Sendable { case fixed, dynamic, small, medium, large, capsule }

        public enum TitleAlignment: Hashable, Sendable { case automatic, leading, center, trailing }

        private enum Style { case plain, gray, tinted, filled }

        public static func plain() -> Self { Self(.plain) }
        public static func gray() -> Self { Self(.gray) }
        public static func tinted() -> Self { Self(.tinted) }
        public static func filled() -> Self { Self(.filled) }
        public static func borderless() -> Self { plain() }
        public static func bordered() -> Self { gray() }
        public static func borderedTinted() -> Self { tinted() }
        public static func borderedProminent() -> Self { filled() }

        @available(iOS 26, *) public static func glass() -> Self { capsule(.gray) }
        @available(iOS 26, *) public static func clearGlass() -> Self { capsule(.plain) }
        @available(iOS 26, *) public static func prominentGlass() -> Self { capsule(.filled) }
        @available(iOS 26, *) public static func prominentClearGlass() -> Self { capsule(.tinted) }

        /// The plain and the attributed form of a text are one value.
        public var title: String? {
            get { attributedTitle.map { String($0.characters) } }
            set { attributedTitle = Self.text(newValue, styledAs: attributedTitle) }
        }
        public var subtitle: String? {
            get { attributedSubtitle.map { String($0.characters) } }
            set { attributedSubtitle = Self.text(newValue, styledAs: attributedSubtitle) }
        }
        public var attributedTitle: AttributedString?
        public var attributedSubtitle: AttributedString?
        public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var titleLineBreakMode: NSLineBreakMode = .byWordWrapping
        public var subtitleLineBreakMode: NSLineBreakMode = .byWordWrapping
        public var imageColorTransformer: UIConfigurationColorTransformer?
        public var showsActivityIndicator: Bool = false
        public var activityIndicatorColorTransformer: UIConfigurationColorTransformer?
        public var automaticallyUpdateForSelection: Bool = true
        public var titlePadding: CGFloat = 1
        public var titleAlignment: TitleAlignment = .automatic
        public var image: UIImage?
        public var imagePadding: CGFloat = 0
        public var imagePlacement: NSDirectionalRectEdge = .leading
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        public var baseForegroundColor: UIColor?
        public var baseBackgroundColor: UIColor?
        public var background: UIBackgroundConfiguration = UIBackgroundConfiguration(cornerRadius: 5.95)
        public var buttonSize: Size = .medium
        public var cornerStyle: CornerStyle = .dynamic

        public var contentInsets: NSDirectionalEdgeInsets {
            get {
                let (vertical, horizontal) = Self.paddings[buttonSize] ?? (7, 12)
                return customInsets
                    ?? NSDirectionalEdgeInsets(
                        top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
            }
            set { customInsets = newValue }
        }

        /// The title's font where a storyboard sets one.
        var titleFont: UIFont?

        private static let paddings: [Size: (CGFloat, CGFloat)] = [.mini: (5, 10), .small: (5, 10), .large: (15, 20)]

        private let style: Style
        private var customInsets: NSDirectionalEdgeInsets?

        private init(_ style: Style) { self.style = style }

        public mutating func setDefaultContentInsets() { customInsets = nil }

        /// A state's look is applied when the button is drawn, so the value stays the same.
        @MainActor public func updated(for button: UIButton) -> Self { self }

        private static func capsule(_ style: Style) -> Self {
            var configuration = Self(style)
            configuration.cornerStyle = .capsule
            return configuration
        }

        private static func text(_ string: String?, styledAs old: AttributedString?) -> AttributedString? {
            string.map { AttributedString($0, attributes: old?.runs.first?.attributes ?? AttributeContainer()) }
        }

        var font: UIFont {
            titleFont ?? .preferredFont(forTextStyle: [.mini, .small].contains(buttonSize) ? .subheadline : .body)
        }

        var textAlignment: NSTextAlignment {
            [.center: .center, .trailing: .right][titleAlignment] ?? .natural
        }

        func cornerRadius(in size: CGSize) -> CGFloat {
            let side = min(size.width, size.height)
            let shares: [CornerStyle: CGFloat] = [.small: 0.125, .medium: 0.175, .large: 0.25, .capsule: 0.5]
            return min(shares[cornerStyle].map { $0 * side } ?? background.cornerRadius, side / 2)
        }

        func colors(in state: State) -> (foreground: UIColor, background: UIColor) {
            if state.contains(.disabled) { return (.tertiaryLabel, style == .plain ? .clear : .tertiarySystemFill) }
            // A selected button looks one step more prominent.
            let isRaised = state.contains(.selected) && automaticallyUpdateForSelection
            let style = isRaised ? [.plain: .tinted, .gray: .tinted, .tinted: .filled][style] ?? style : style
            let fill: UIColor =
                switch style {
                case .plain: .clear
                case .gray: baseBackgroundColor ?? .secondarySystemFill
                case .tinted: (baseBackgroundColor ?? .tintColor).withAlphaComponent(0.18)
                case .filled: baseBackgroundColor ?? .tintColor
                }
            return (baseForegroundColor ?? (style == .filled ? .white : .tintColor), background.backgroundColor ?? fill)
        }
    }
}
