/// A control that shows a title and an image, and acts when it is tapped.
open class UIButton: UIControl {
    public enum ButtonType: Int, Sendable {
        case custom, system, detailDisclosure, infoLight, infoDark, contactAdd
        case close = 7

        public static var roundedRect: ButtonType { .system }
    }

    public typealias ConfigurationUpdateHandler = (UIButton) -> Void

    let parts: ButtonSubviews = ButtonSubviews()
    var stateContent: ButtonStateContent = ButtonStateContent() { didSet { refresh() } }
    private var needsConfigurationUpdate: Bool = true

    public override init(frame: CGRect) {
        super.init(frame: frame)
        parts.attach(to: self)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: .blank)
        parts.attach(to: self)
        coder.fill(self)
    }

    public convenience init(type buttonType: ButtonType) {
        self.init(frame: .zero)
        setType(buttonType)
    }

    public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
        self.init(type: buttonType)
        if let primaryAction { adopt(primaryAction: primaryAction) }
    }

    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system, primaryAction: primaryAction)
        self.configuration = configuration
        refresh()
    }

    open private(set) var buttonType: ButtonType = .custom
    open var titleLabel: UILabel? { parts.title }
    open var subtitleLabel: UILabel? { configuration?.subtitle == nil ? nil : parts.subtitle }
    open var imageView: UIImageView? { parts.image }
    open var menu: UIMenu? { didSet { menuDidChange() } }
    @available(iOS 15, *)
    open var changesSelectionAsPrimaryAction: Bool = false { didSet { menuDidChange() } }
    @available(iOS 16, *)
    open var preferredMenuElementOrder: UIContextMenuConfiguration.ElementOrder = .automatic {
        didSet { menuDidChange() }
    }
    open override var showsMenuAsPrimaryAction: Bool { didSet { menuDidChange() } }
    /// The simulated device has no pointer.
    open var isPointerInteractionEnabled: Bool = false
    /// As on iOS since version 15, it has no effect.
    open var showsTouchWhenHighlighted: Bool = false

    open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { refresh() } }
    open var titleEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    open var imageEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    open var adjustsImageWhenHighlighted: Bool = true { didSet { refresh() } }
    open var adjustsImageWhenDisabled: Bool = true { didSet { refresh() } }

    // MARK: Content by state

    open func setTitle(_ title: String?, for state: State) { stateContent.titles[state] = title }
    open func setTitleColor(_ color: UIColor?, for state: State) { stateContent.titleColors[state] = color }
    open func setTitleShadowColor(_ color: UIColor?, for state: State) { stateContent.shadowColors[state] = color }
    open func setImage(_ image: UIImage?, for state: State) { stateContent.images[state] = image }
    open func setBackgroundImage(_ image: UIImage?, for state: State) { stateContent.backgrounds[state] = image }
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        stateContent.attributedTitles[state] = title
    }

    open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        stateContent.symbolConfigurations[state] = configuration
    }

    open func title(for state: State) -> String? { stateContent.titles[state] }
    open func titleColor(for state: State) -> UIColor? { stateContent.titleColors[state] ?? defaultTitleColor }
    open func titleShadowColor(for state: State) -> UIColor? { stateContent.shadowColors[state] }
    open func image(for state: State) -> UIImage? { stateContent.images[state] }
    open func backgroundImage(for state: State) -> UIImage? { stateContent.backgrounds[state] }
    open func attributedTitle(for state: State) -> NSAttributedString? { stateContent.attributedTitles[state] }

    open func preferredSymbolConfigurationForImage(in state: State) -> UIImage.SymbolConfiguration? {
        stateContent.symbolConfigurations[state]
    }

    open var currentTitle: String? { title(for: state) }
    open var currentTitleColor: UIColor { titleColor(for: state) ?? defaultTitleColor }
    open var currentTitleShadowColor: UIColor? { titleShadowColor(for: state) }
    open var currentImage: UIImage? { image(for: state) }
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }

    // MARK: Configuration

    public var configuration: Configuration? { didSet { refresh() } }
    open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }

    /// Whether a change of state calls `updateConfiguration()`.
    open var automaticallyUpdatesConfiguration: Bool = true

    open func setNeedsUpdateConfiguration() {
        needsConfigurationUpdate = true
        setNeedsLayout()
    }

    open func updateConfiguration() {}

    // MARK: Layout

    open override var intrinsicContentSize: CGSize { layout.naturalSize }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { layout.naturalSize }

    open override func layoutSubviews() {
        super.layoutSubviews()
        parts.place(layout.frames(in: bounds), in: self)
    }

    /// As in UIKit, a tap on a button doesn't trigger a single-tap gesture recognizer of a superview.
    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        gestureRecognizer.view === self || (gestureRecognizer as? UITapGestureRecognizer)?.numberOfTapsRequired != 1
    }

    package override func wrappedSize(forWidth width: CGFloat) -> CGSize? { layout.wrappedSize(forWidth: width) }

    package override func baselineOffsets(forHeight height: CGFloat) -> (first: CGFloat, last: CGFloat) {
        let layout = layout
        let title = layout.frames(in: CGRect(x: 0, y: 0, width: layout.naturalSize.width, height: height)).title
        guard title.height > 0 else { return super.baselineOffsets(forHeight: height) }
        let offsets = parts.title.baselineOffsets(forHeight: title.height)
        return (title.minY + offsets.first, height - title.maxY + offsets.last)
    }

    package override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsUpdateConfiguration()
        parts.show(self)
    }

    // MARK: Internals

    /// For storyboards, whose buttons are made before their type is read.
    func setType(_ type: ButtonType) {
        buttonType = type
        parts.title.font = .systemFont(ofSize: type == .custom ? UIFont.buttonFontSize : 15)
        stateContent.images[.normal] = stateContent.images[.normal] ?? ButtonStateContent.standardImage(for: type)
    }

    override var primaryEvent: Event { .touchUpInside }

    override var defaultAccessibility: AccessibilityValues {
        AccessibilityValues(
            isElement: true,
            label: parts.title.text ?? (buttonType == .close ? "Close" : parts.image.image?.accessibilityLabel),
            traits: [.button, isEnabled ? [] : .notEnabled, isSelected ? .selected : []])
    }

    override func adopt(primaryAction: UIAction) {
        super.adopt(primaryAction: primaryAction)
        if !primaryAction.title.isEmpty { setTitle(primaryAction.title, for: .normal) }
        if let image = primaryAction.image { setImage(image, for: .normal) }
        if primaryAction.attributes.contains(.disabled) { isEnabled = false }
    }

    override func willSendTap() { if changesSelectionAsPrimaryAction { isSelected.toggle() } }

    override func stateDidChange() {
        if automaticallyUpdatesConfiguration { setNeedsUpdateConfiguration() }
        refresh()
    }

    private var defaultTitleColor: UIColor { buttonType == .custom ? .white : tintColor }

    private var layout: any ButtonLayout {
        if exchange(&needsConfigurationUpdate, with: false) {
            ObservationTracking.run(for: self) {
                $0.setNeedsUpdateConfiguration()
            } during: {
                updateConfiguration()
                configurationUpdateHandler?(self)
            }
        }
        return configuration.map { ConfiguredButtonLayout(button: self, configuration: $0) }
            ?? ClassicButtonLayout(self)
    }

    private func refresh() {
        parts.show(self)
        invalidateSizeAndLayout()
    }
}
