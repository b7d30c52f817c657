/// A button's subviews. Each is added when it first has content.
@MainActor
final class ButtonSubviews {
    let title: UILabel = UIButtonLabel()
    let image: UIImageView = UIImageView()
    private(set) lazy var subtitle: UILabel = UIButtonLabel()
    private lazy var backgroundImage: UIImageView = UIImageView()
    private lazy var plate: UIView = UIView()
    private var extras: [UIView] = []
    private var isConfigured: Bool = false

    func attach(to button: UIButton) {
        title.font = .systemFont(ofSize: UIFont.buttonFontSize)
        title.lineBreakMode = .byTruncatingMiddle
        button.addSubview(image)
        button.addSubview(title)
        show(button)
    }

    /// Updates the subviews for the button's current state.
    func show(_ button: UIButton) {
        if let configuration = button.configuration {
            show(configuration, of: button)
        } else {
            if isConfigured { (title.numberOfLines, image.tintColor) = (1, nil) }
            showStateContent(of: button)
        }
        isConfigured = button.configuration != nil
        title.isHidden = title.text?.isEmpty ?? true
        image.isHidden = image.image == nil
    }

    func place(_ frames: ButtonFrames, in button: UIButton) {
        (title.frame, image.frame) = (frames.title, frames.image)
        for extra in extras { extra.frame = extra is UILabel ? frames.subtitle : button.bounds }
        if let configuration = button.configuration {
            plate.layer.cornerRadius = configuration.cornerRadius(in: button.bounds.size)
        }
    }

    private func showStateContent(of button: UIButton) {
        let (state, stateContent, isSystem) = (button.state, button.stateContent, button.buttonType != .custom)
        let isGreyed = isSystem && !button.isEnabled
        let grey = UIColor.tertiaryLabel
        title.attributedText = nil
        title.textColor =
            isGreyed && !stateContent.titleColors.hasOwnValue(for: state) ? grey : button.currentTitleColor
        title.shadowColor = button.currentTitleShadowColor
        if let text = button.currentAttributedTitle {
            title.attributedText = text
        } else {
            title.text = button.currentTitle
        }
        title.alpha = isSystem && button.isHighlighted && !stateContent.titleColors.hasOwnValue(for: state) ? 0.2 : 1

        image.image = button.currentImage
        image.tintsAutomaticImages = isSystem
        image.tintAdjustmentMode = isGreyed ? .dimmed : .automatic
        image.preferredSymbolConfiguration =
            stateContent.symbolConfigurations[state] ?? UIImage.SymbolConfiguration(pointSize: 17)
        let isDimmed =
            button.isHighlighted && button.adjustsImageWhenHighlighted
            || !button.isEnabled && button.adjustsImageWhenDisabled
        image.alpha = isDimmed && !stateContent.images.hasOwnValue(for: state) ? (isSystem ? 0.3 : 0.5) : 1

        if let background = button.currentBackgroundImage {
            let isBehindTitle = if case .placeholder = background.values.content { !title.isHidden } else { false }
            backgroundImage.image = isBehindTitle ? background.resizableImage(withCapInsets: .zero) : background
        }
        setExtras(button.currentBackgroundImage == nil ? [] : [backgroundImage], in: button)
    }

    private func show(_ configuration: UIButton.Configuration, of button: UIButton) {
        let colors = configuration.colors(isEnabled: button.isEnabled)
        let category = UIContentSizeCategory.resolved(from: button.traitCollection)
        let texts = [(title, button.currentTitle ?? configuration.title), (subtitle, configuration.subtitle)]
        for (label, text) in texts {
            label.attributedText = nil
            label.text = text
            label.font = (label === title ? configuration.font : .preferredFont(forTextStyle: .footnote)).adjusted(
                to: category)
            label.textColor = colors.foreground
            label.numberOfLines = 0
            label.textAlignment = configuration.textAlignment
        }
        if let text = button.currentAttributedTitle { title.attributedText = text }
        image.image = button.currentImage ?? configuration.image
        image.tintsAutomaticImages = false
        image.tintColor = colors.foreground.resolved(with: button.traitCollection, tint: button.tintColor)
        image.preferredSymbolConfiguration = UIImage.SymbolConfiguration(font: title.font, scale: .large)
            .applying(configuration.preferredSymbolConfigurationForImage)

        plate.isUserInteractionEnabled = false
        plate.backgroundColor = colors.background
        plate.layer.cornerCurve = .continuous
        plate.layer.borderWidth = configuration.background.strokeWidth
        plate.layer.borderColor =
            (configuration.background.strokeColor ?? .clear)
            .resolved(with: button.traitCollection, tint: button.tintColor).cgColor
        for view in [title, subtitle, image, plate] { view.alpha = button.isHighlighted ? 0.75 : 1 }
        setExtras(configuration.subtitle == nil ? [plate] : [subtitle, plate], in: button)
    }

    private func setExtras(_ views: [UIView], in button: UIButton) {
        guard views != extras else { return }
        for view in extras { view.removeFromSuperview() }
        for view in views { button.insertSubview(view, at: 0) }
        extras = views
    }
}

/// A button's label. Apps set its font directly, which must invalidate the button's size.
final class UIButtonLabel: UILabel {
    override func invalidateIntrinsicContentSize() {
        super.invalidateIntrinsicContentSize()
        superview?.invalidateIntrinsicContentSize()
        superview?.setNeedsLayout()
    }
}
