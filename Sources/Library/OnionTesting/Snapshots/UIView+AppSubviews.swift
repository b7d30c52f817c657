import UIKit

// UIKit builds its own views out of others, which differ between its versions and between iOS and Onion. So do
// Onion's containers.
extension UIView {
    private static let builtByUIKit: [UIView.Type] = [
        UIWindow.self, UIButton.self, UISwitch.self, UISlider.self, UIStepper.self, UISegmentedControl.self,
        UIPageControl.self, UIProgressView.self, UIActivityIndicatorView.self, UITextField.self, UITextView.self,
        UISearchBar.self, UIPickerView.self, UIDatePicker.self, UIVisualEffectView.self, UINavigationBar.self,
        UITabBar.self, UIToolbar.self, UITableView.self, UITableViewCell.self, UITableViewHeaderFooterView.self,
        UICollectionView.self, UICollectionViewCell.self,
    ]

    /// The internal subviews that UIKit's API exposes to an app.
    private static let landmarks: [UIView.Type] = [
        UINavigationBar.self, UITabBar.self, UIToolbar.self, UISearchBar.self, UITableViewCell.self,
        UITableViewHeaderFooterView.self, UICollectionReusableView.self,
    ]

    private static let systemContainers: [UIViewController.Type] = [
        UINavigationController.self, UITabBarController.self, UISplitViewController.self, UIPageViewController.self,
        UIAlertController.self,
    ]

    var owningController: UIViewController? { next as? UIViewController }

    /// The nearest views below this one that an app has made or knows of, back to front. A list's are in reading order.
    var appSubviews: [UIView] {
        let views = appSubviews(amongParts: isBuiltByUIKit)
        guard self is UITableView || self is UICollectionView else { return views }
        // The order of cells, and which are kept hidden, tell only how they were reused.
        return views.filter { !$0.isHidden }.sorted {
            ($0.frame.minY, $0.frame.minX) < ($1.frame.minY, $1.frame.minX)
        }
    }

    private func appSubviews(amongParts: Bool) -> [UIView] {
        subviews.flatMap { view in
            if view === appContentView { return view.appSubviews(amongParts: false) }
            if view.isPartOfContainer { return view.isHidden ? [] : view.appSubviews(amongParts: false) }
            let isKnown =
                view.systemClassName == nil || view.owningController != nil || view.isKind(ofAny: Self.landmarks)
                || !view.isOfPrivateClass && (!amongParts || view.accessibilityIdentifier != nil)
            return isKnown ? [view] : view.isHidden ? [] : view.appSubviews(amongParts: true)
        }
    }

    /// Whether it is one of the library's private views. The cells are its only public ones.
    private var isPartOfContainer: Bool {
        let module = String(reflecting: type(of: self)).prefix { $0 != "." }
        return (module == "Onion" || module == "OnionWeb") && !isKind(ofAny: Self.landmarks)
    }

    private var appContentView: UIView? {
        (self as? UITableViewCell)?.contentView ?? (self as? UICollectionViewCell)?.contentView
            ?? (self as? UITableViewHeaderFooterView)?.contentView ?? (self as? UIVisualEffectView)?.contentView
    }

    private var isBuiltByUIKit: Bool {
        isKind(ofAny: Self.builtByUIKit) || systemClassName?.hasPrefix("WK") == true
            || owningController?.isKind(ofAny: Self.systemContainers) == true
    }

    var isOfPrivateClass: Bool { systemClassName.map { !$0.hasPrefix("UI") && !$0.hasPrefix("WK") } ?? false }

    /// Nil for a class of the app's. Those written in Objective-C have no module in their names.
    private var systemClassName: String? {
        let path = String(reflecting: type(of: self)).split(separator: ".")
        return path.count == 1 || ["UIKit", "WebKit", "__C"].contains(path[0]) ? "\(type(of: self))" : nil
    }
}

extension UIResponder {
    fileprivate func isKind(ofAny classes: [UIResponder.Type]) -> Bool { classes.contains { $0.hasInstance(self) } }

    private static func hasInstance(_ responder: UIResponder) -> Bool { responder is Self }
}
