import OnionWebEngine

extension WKWebView {
    /// Tells observers of the properties that differ between two states, before and after `change`.
    func announce(from old: PageState, to new: PageState, change: () -> Void) {
        let candidates: [(key: String, differs: Bool)] = [
            ("url", old.address != new.address), ("title", old.title != new.title),
            ("estimatedProgress", old.progress != new.progress),
            ("canGoBack", old.back.isEmpty != new.back.isEmpty),
            ("canGoForward", old.forward.isEmpty != new.forward.isEmpty),
            ("isLoading", old.isLoading != new.isLoading),
        ]
        let keys = candidates.filter(\.differs).map(\.key)
        for key in keys { willChangeValue(forKey: key) }
        change()
        for key in keys { didChangeValue(forKey: key) }
    }
}
