#if os(Linux)
    import UIKit

    // What a container forwards from its child, since UIKit asks only the outermost view controller.
    extension TestDevice.ContractClause {
        /// The child chooses the status bar's style, and may hide it.
        public static let statusBar: Self = Self(name: "statusBar") { trial in
            trial.forwarding(
                { $0.wantsLightStatusBar = true }, arrives: { _ in trial.device.statusBar.style == .lightContent },
                else: "the child's style is ignored. Return it from childForStatusBarStyle, and call "
                    + "setNeedsStatusBarAppearanceUpdate() when that changes.")
                + trial.forwarding(
                    { $0.wantsWholeScreen = true }, arrives: { _ in trial.device.statusBar.isHidden },
                    else: "the child cannot hide the status bar. Return it from childForStatusBarHidden.")
        }

        /// The child may hide the home indicator.
        public static let homeIndicator: Self = Self(name: "homeIndicator") { trial in
            trial.forwarding(
                { $0.wantsWholeScreen = true }, arrives: { _ in trial.device.isHomeIndicatorHidden },
                else: "the child cannot hide the home indicator. Return it from childForHomeIndicatorAutoHidden.")
        }

        /// The child may ask for swipes at the screen's edges.
        public static let screenEdges: Self = Self(name: "screenEdges") { trial in
            trial.forwarding(
                { $0.wantsWholeScreen = true }, arrives: { _ in trial.device.deferredScreenEdges == .all },
                else: "the child's edges are ignored. Return it from childForScreenEdgesDeferringSystemGestures.")
        }

        /// The child chooses the orientations.
        public static let orientations: Self = Self(name: "orientations") { trial in
            trial.forwarding(
                { $0.orientations = .portrait }, arrives: { $0.supportedInterfaceOrientations == .portrait },
                else: "the child's orientations are ignored. Return them from supportedInterfaceOrientations.")
        }

        /// The container's preferred size follows the child's.
        public static let preferredContentSize: Self = Self(name: "preferredContentSize") { trial in
            let (container, child) = trial.show { $0.preferredContentSize = CGSize(width: 200, height: 200) }
            let before = container.preferredContentSize.height
            child.preferredContentSize.height = 300
            trial.device.settle()
            guard container.preferredContentSize.height - before != 100 else { return [] }
            return [
                "the container's size does not follow the child's. Set it when the child is added, and in "
                    + "preferredContentSizeDidChange(forChildContentContainer:)."
            ]
        }

        /// The child may keep a sheet from being swiped away.
        public static let modality: Self = Self(name: "modality") { trial in
            trial.forwarding(
                { $0.isModalInPresentation = true }, arrives: \.isModalInPresentation,
                else: "the child cannot prevent a sheet's dismissal. Override isModalInPresentation to ask it.")
        }

        /// The bars around the container follow the child's scroll view, or one that it is inside.
        public static let contentScrollView: Self = Self(name: "contentScrollView") { trial in
            let list = UIScrollView()
            let (container, _) = trial.show { $0.view = list }
            trial.device.settle()
            // Where no scroll view is named, UIKit looks among the first subviews.
            let firstViews = sequence(first: container.view as UIView, next: \.subviews.first)
            let followed = container.contentScrollView(for: .top) ?? firstViews.first { $0 is UIScrollView }
            if let followed = followed as? UIScrollView, !followed.isPagingEnabled, list.isDescendant(of: followed) {
                return []
            }
            return ["bars do not follow the child's scroll view. Return it from contentScrollView(for:)."]
        }

        /// A navigation bar shows the child's title and buttons.
        public static let navigationItem: Self = Self(name: "navigationItem") { trial in
            let button = UIBarButtonItem(title: "Edit")
            return trial.forwarding(
                { ($0.title, $0.navigationItem.rightBarButtonItem) = ("Hours", button) },
                arrives: { $0.navigationItem.title == "Hours" && $0.navigationItem.rightBarButtonItem === button },
                else: "the child's title and buttons are not shown. Copy them to the container's navigationItem.")
        }
    }
#endif
