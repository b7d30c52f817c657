import OnionDocuments

extension Property {
    static let stackView: [Property] = [
        .choice("axis", \UIStackView.axis, ["horizontal": .horizontal, "vertical": .vertical]),
        .choice(
            "distribution", \UIStackView.distribution,
            [
                "fill": .fill, "fillEqually": .fillEqually, "fillProportionally": .fillProportionally,
                "equalSpacing": .equalSpacing, "equalCentering": .equalCentering,
            ]),
        .choice(
            "alignment", \UIStackView.alignment,
            [
                "fill": .fill, "top": .top, "leading": .leading, "center": .center, "bottom": .bottom,
                "trailing": .trailing, "firstBaseline": .firstBaseline, "lastBaseline": .lastBaseline,
            ]),
        Property("spacing", "spacingType") { (stack: UIStackView, stored) in
            stack.spacing =
                stored["spacingType"] == "standard" ? UIStackView.spacingUseSystem : stored.length("spacing") ?? 0
        },
        // The inspector has no switch for this: giving a stack margins turns it on.
        Property("layoutMargins", "directionalLayoutMargins") { (stack: UIStackView, stored) in
            stack.isLayoutMarginsRelativeArrangement =
                stored.child("layoutMargins") != nil || stored.child("directionalLayoutMargins") != nil
                || stored["layoutMarginsRelativeArrangement"] == "YES"
        },
    ]

    static let splitViewController: [Property] = [
        // Interface Builder stores no style. It follows from the columns.
        Property("allowDoubleColumnStyle") { (split: UISplitViewController, stored) in
            let relationships = stored.element.segues(kind: "relationship").map { $0["relationship"] }
            split.style =
                relationships.contains("supplementaryViewController")
                ? .tripleColumn : stored["allowDoubleColumnStyle"] == "YES" ? .doubleColumn : .unspecified
        },
        .choice(
            "preferredDisplayMode", \UISplitViewController.preferredDisplayMode,
            [
                "automatic": .automatic, "secondaryOnly": .secondaryOnly, "beside": .oneBesideSecondary,
                "over": .oneOverSecondary, "twoBeside": .twoBesideSecondary, "twoOver": .twoOverSecondary,
                "twoDisplace": .twoDisplaceSecondary,
            ]),
        .choice(
            "behavior", \UISplitViewController.preferredSplitBehavior,
            ["automatic": .automatic, "tile": .tile, "overlay": .overlay, "displace": .displace]),
        .choice("primaryEdge", \UISplitViewController.primaryEdge, ["leading": .leading, "trailing": .trailing]),
    ]

    static let scrollView: [Property] = [
        .flag("alwaysBounceVertical", \UIScrollView.alwaysBounceVertical, default: false),
        .choice(
            "keyboardDismissMode", \UIScrollView.keyboardDismissMode,
            [
                "none": .none, "onDrag": .onDrag, "interactive": .interactive,
                "onDragWithAccessory": .onDragWithAccessory, "interactiveWithAccessory": .interactiveWithAccessory,
            ]),
        .choice(
            "contentInsetAdjustmentBehavior", \UIScrollView.contentInsetAdjustmentBehavior,
            ["automatic": .automatic, "scrollableAxes": .scrollableAxes, "never": .never, "always": .always]),
        // The canvas never insets a scroll view's content, which therefore inherits the whole safe area.
        Property("contentInsetAdjustmentBehavior") { (view: UIScrollView, stored) in
            if stored.source.options.canvas { view.contentInsetAdjustmentBehavior = .never }
        },
    ]
}
