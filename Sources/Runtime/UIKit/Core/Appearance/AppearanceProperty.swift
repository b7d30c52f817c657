/// A property that an appearance proxy passes on.
@MainActor
struct AppearanceProperty {
    /// Copies the proxy's value to a view, if the proxy's was set and the view's was not.
    let copy: (_ proxy: UIView, _ pristine: UIView, _ view: UIView) -> Void

    static let all: [AppearanceProperty] = general + bars + controls

    private static let general: [AppearanceProperty] = [
        .init(\UIView.backgroundColor),
        .init(\UIView.tintColor) { $0.ownTint.color == $1.ownTint.color },
        .init(\UILabel.textColor), .init(\UILabel.font), .init(\UITextField.textColor), .init(\UITextField.font),
        .init(\UITextField.keyboardAppearance), .init(\UITextView.textColor), .init(\UITextView.font),
        .init(\UITableView.separatorColor), .init(\UITableView.sectionIndexColor), .init(\UISearchBar.barTintColor),
    ]

    private static let bars: [AppearanceProperty] = [
        .init(\UINavigationBar.barTintColor), .init(\UINavigationBar.barStyle), .init(\UINavigationBar.isTranslucent),
        .init(\UINavigationBar.shadowImage), .init(\UINavigationBar.prefersLargeTitles),
        .init(\UINavigationBar.scrollEdgeAppearance), .init(\UINavigationBar.compactAppearance),
        .init(\UINavigationBar.titleTextAttributes) {
            ($0.titleTextAttributes == nil) == ($1.titleTextAttributes == nil)
        },
        .init(\UINavigationBar.largeTitleTextAttributes) {
            ($0.largeTitleTextAttributes == nil) == ($1.largeTitleTextAttributes == nil)
        },
        .init(\UINavigationBar.standardAppearance) {
            let (one, other) = ($0.standardAppearance, $1.standardAppearance)
            return one.hasSameBackground(as: other) && one.titleTextAttributes.count == other.titleTextAttributes.count
                && one.largeTitleTextAttributes.count == other.largeTitleTextAttributes.count
        },
        .init(\UITabBar.barTintColor), .init(\UITabBar.barStyle), .init(\UITabBar.isTranslucent),
        .init(\UITabBar.unselectedItemTintColor), .init(\UITabBar.backgroundImage), .init(\UITabBar.shadowImage),
        .init(\UITabBar.scrollEdgeAppearance),
        .init(\UITabBar.standardAppearance) { $0.standardAppearance.hasSameBackground(as: $1.standardAppearance) },
        .init(\UIToolbar.barTintColor), .init(\UIToolbar.barStyle), .init(\UIToolbar.isTranslucent),
        .init(\UIToolbar.scrollEdgeAppearance),
        .init(\UIToolbar.standardAppearance) { $0.standardAppearance.hasSameBackground(as: $1.standardAppearance) },
    ]

    private static let controls: [AppearanceProperty] = [
        .init(\UISwitch.onTintColor), .init(\UISwitch.thumbTintColor),
        .init(\UISlider.minimumTrackTintColor), .init(\UISlider.maximumTrackTintColor), .init(\UISlider.thumbTintColor),
        .init(\UIPageControl.pageIndicatorTintColor), .init(\UIPageControl.currentPageIndicatorTintColor),
        .init(\UIProgressView.progressTintColor), .init(\UIProgressView.trackTintColor),
        .init(\UISegmentedControl.selectedSegmentTintColor), .init(\UIActivityIndicatorView.color),
    ]

    private init<View: UIView, Value>(
        _ path: ReferenceWritableKeyPath<View, Value>, isSame: @escaping (View, View) -> Bool
    ) {
        copy = { proxy, pristine, view in
            guard let proxy = proxy as? View, let pristine = pristine as? View, let view = view as? View else { return }
            if !isSame(proxy, pristine), isSame(view, pristine) { view[keyPath: path] = proxy[keyPath: path] }
        }
    }

    private init<View: UIView, Value: Equatable>(_ path: ReferenceWritableKeyPath<View, Value>) {
        self.init(path) { $0[keyPath: path] == $1[keyPath: path] }
    }
}

extension UIBarAppearance {
    fileprivate func hasSameBackground(as other: UIBarAppearance) -> Bool {
        backgroundEffect === other.backgroundEffect && backgroundColor == other.backgroundColor
            && backgroundImage === other.backgroundImage && shadowColor === other.shadowColor
    }
}
