// `updateProperties()`, which comes before each layout that it has been asked for.
extension UIView {
    @available(iOS 26, *)
    open func updateProperties() {}

    @available(iOS 26, *)
    open func setNeedsUpdateProperties() {
        layoutState.needsProperties = true
        setNeedsLayout()
    }

    @available(iOS 26, *)
    open func updatePropertiesIfNeeded() {
        guard exchange(&layoutState.needsProperties, with: false) else { return }
        ObservationTracking.run(for: self, invalidating: { $0.setNeedsUpdateProperties() }, during: updateProperties)
    }
}

extension UIViewController {
    @available(iOS 26, *)
    open func updateProperties() {}

    @available(iOS 26, *)
    open func setNeedsUpdateProperties() {
        needsProperties = true
        viewIfLoaded?.setNeedsLayout()
    }

    @available(iOS 26, *)
    open func updatePropertiesIfNeeded() {
        guard exchange(&needsProperties, with: false) else { return }
        ObservationTracking.run(for: self, invalidating: { $0.setNeedsUpdateProperties() }, during: updateProperties)
    }
}
