import OnionDocuments

extension Property {
    static let slider: [Property] = [
        .controlValue("minValue", \UISlider.minimumValue, default: 0),
        .controlValue("maxValue", \UISlider.maximumValue, default: 1),
        .controlValue("value", \UISlider.value, default: 0),
    ]

    static let stepper: [Property] = [
        .controlValue("minimumValue", \UIStepper.minimumValue, default: 0),
        .controlValue("maximumValue", \UIStepper.maximumValue, default: 100),
        .controlValue("value", \UIStepper.value, default: 0),
        Property("stepValue") { (stepper: UIStepper, stored) in
            stepper.stepValue = stored.element.number("stepValue").flatMap { $0 > 0 ? $0 : nil } ?? 1
        },
    ]

    static let segmentedControl: [Property] = [
        Property("segments") { (control: UISegmentedControl, stored) in
            // A variation applies the property again.
            if control.numberOfSegments > 0 { control.removeAllSegments() }
            for (index, segment) in stored.list("segments").enumerated() {
                control.insertSegment(withTitle: segment.element.string("title"), at: index, animated: false)
                if let image = segment.image("image") { control.setImage(image, forSegmentAt: index) }
                control.setWidth(max(segment.length("width") ?? 0, 0), forSegmentAt: index)
                control.setEnabled(segment["enabled"] != "NO", forSegmentAt: index)
            }
        },
        .integer("selectedSegmentIndex", \UISegmentedControl.selectedSegmentIndex, default: -1),
    ]

    static let pageControl: [Property] = [
        .integer("currentPage", \UIPageControl.currentPage, default: 0)
    ]

    static let progressView: [Property] = [
        .number("progress", \UIProgressView.progress, default: 0),
        .choice("progressViewStyle", \UIProgressView.progressViewStyle, ["default": .default, "bar": .bar]),
    ]

    static let activityIndicator: [Property] = [
        .choice(
            "style", \UIActivityIndicatorView.style,
            ["whiteLarge": .whiteLarge, "white": .white, "gray": .gray, "medium": .medium, "large": .large]),
        Property("color") { (view: UIActivityIndicatorView, stored) in view.color = stored.color("color") },
        Property("hidesWhenStopped", "animating", "hidden") { (view: UIActivityIndicatorView, stored) in
            view.hidesWhenStopped = stored["hidesWhenStopped"] == "YES"
            if stored["animating"] == "YES" { view.startAnimating() } else { view.stopAnimating() }
            // The canvas shows a stopped indicator, and a stack view there makes room for it.
            view.isHidden = stored["hidden"] == "YES" || (view.isHidden && !stored.source.options.canvas)
        },
    ]

    static let visualEffectView: [Property] = [
        Property("blurEffect") { (view: UIVisualEffectView, stored) in
            view.effect = stored.children(named: "blurEffect").first.map {
                UIBlurEffect(style: $0.enumCase("style") ?? .light)
            }
        }
    ]
}
