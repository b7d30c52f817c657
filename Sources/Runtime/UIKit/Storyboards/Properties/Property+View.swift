import OnionDocuments

extension Property {
    static let view: [Property] = appearance + geometry + margins + accessibility

    private static let appearance: [Property] = [
        .flag("hidden", \UIView.isHidden, default: false),
        .flag("opaque", \UIView.isOpaque, default: true),
        .flag("clipsSubviews", \UIView.clipsToBounds, default: false),
        .flag("userInteractionEnabled", \UIView.isUserInteractionEnabled, default: true),
        .number("alpha", \UIView.alpha, default: 1),
        Property("tag") { (view: UIView, stored) in
            let tag = stored.element.integer("tag") ?? 0
            if view.tag != tag { view.tag = tag }
        },
        .color("backgroundColor", \UIView.backgroundColor),
        Property("tintColor") { (view: UIView, stored) in
            let isRoot = stored.element.id == stored.source.scene.rootView?.id
            let tint = stored.color("tintColor") ?? (isRoot ? stored.globalTint : nil)
            view.tintColor = tint === UIColor.tintColor ? nil : tint
        },
        .choice(
            "contentMode", \UIView.contentMode,
            [
                "scaleToFill": .scaleToFill, "scaleAspectFit": .scaleAspectFit, "scaleAspectFill": .scaleAspectFill,
                "redraw": .redraw, "center": .center, "top": .top, "bottom": .bottom, "left": .left, "right": .right,
                "TopLeft": .topLeft, "topLeft": .topLeft, "topRight": .topRight, "bottomLeft": .bottomLeft,
                "bottomRight": .bottomRight,
            ]),
        .choice(
            "semanticContentAttribute", \UIView.semanticContentAttribute,
            [
                "unspecified": .unspecified, "playback": .playback, "spatial": .spatial,
                "forceLeftToRight": .forceLeftToRight, "forceRightToLeft": .forceRightToLeft,
            ]),
    ]

    private static let geometry: [Property] = [
        Property("autoresizingMask") { (view: UIView, stored) in
            view.autoresizingMask = stored.options("autoresizingMask", of: autoresizingNames) ?? []
        },
        // A fixed frame is Interface Builder's note that the view has no constraints yet.
        Property("translatesAutoresizingMaskIntoConstraints") { (view: UIView, stored) in
            view.translatesAutoresizingMaskIntoConstraints =
                stored["translatesAutoresizingMaskIntoConstraints"] != "NO" || stored["fixedFrame"] == "YES"
        },
        priority("horizontalHuggingPriority", default: 250) { $0.setContentHuggingPriority($1, for: .horizontal) },
        priority("verticalHuggingPriority", default: 250) { $0.setContentHuggingPriority($1, for: .vertical) },
        priority("horizontalCompressionResistancePriority", default: 750) {
            $0.setContentCompressionResistancePriority($1, for: .horizontal)
        },
        priority("verticalCompressionResistancePriority", default: 750) {
            $0.setContentCompressionResistancePriority($1, for: .vertical)
        },
        Property("placeholderIntrinsicWidth", "placeholderIntrinsicHeight") { (view: UIView, stored) in
            let keys = ["placeholderIntrinsicWidth", "placeholderIntrinsicHeight"]
            guard stored.source.options.canvas, keys.contains(where: { stored[$0] != nil }) else { return }
            let lengths = keys.map { stored.length($0) ?? UIView.noIntrinsicMetric }
            view.placeholderIntrinsicSize = CGSize(width: lengths[0], height: lengths[1])
        },
    ]

    private static let margins: [Property] = [
        .flag("preservesSuperviewLayoutMargins", \UIView.preservesSuperviewLayoutMargins, default: false),
        .flag("insetsLayoutMarginsFromSafeArea", \UIView.insetsLayoutMarginsFromSafeArea, default: true),
        .flag("layoutMarginsFollowReadableWidth", \UIView.layoutMarginsFollowReadableWidth, default: false),
        Property("layoutMargins", "directionalLayoutMargins") { (view: UIView, stored) in
            if let margins = stored.directionalInsets("directionalLayoutMargins") {
                view.directionalLayoutMargins = margins
            } else if let margins = stored.insets("layoutMargins") {
                view.layoutMargins = margins
            } else if stored.element.variations.contains(where: { $0.changedProperties.contains(where: isMargins) }) {
                let margin: CGFloat = view is UIStackView ? 0 : 8
                view.layoutMargins = UIEdgeInsets(top: margin, left: margin, bottom: margin, right: margin)
            }
        },
    ]

    private static let accessibility: [Property] = [
        Property("accessibilityConfiguration") { (view: UIView, stored) in
            guard let settings = stored.element.child(key: "accessibilityConfiguration") else { return }
            view.accessibilityIdentifier = settings.string("identifier")
            if let label = settings.string("label") { view.accessibilityLabel = label }
            if let hint = settings.string("hint") { view.accessibilityHint = hint }
            if let isElement = settings.child(key: "isElement")?.flag("value") {
                view.isAccessibilityElement = isElement
            }
        }
    ]

    private static let autoresizingNames: [String: UIView.AutoresizingMask] = [
        "flexibleMinX": .flexibleLeftMargin, "widthSizable": .flexibleWidth, "flexibleMaxX": .flexibleRightMargin,
        "flexibleMinY": .flexibleTopMargin, "heightSizable": .flexibleHeight, "flexibleMaxY": .flexibleBottomMargin,
    ]

    private nonisolated static func isMargins(_ key: String) -> Bool {
        key == "layoutMargins" || key == "directionalLayoutMargins"
    }

    private static func priority(
        _ key: String, default value: Double, set: @escaping (UIView, UILayoutPriority) -> Void
    ) -> Property {
        Property(key) { (view: UIView, stored) in
            set(view, UILayoutPriority(Float(stored.element.number(key) ?? value)))
        }
    }
}
