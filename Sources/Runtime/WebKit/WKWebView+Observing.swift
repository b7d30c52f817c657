@_spi(OnionRuntime) import OnionFoundation
import OnionWebEngine

extension WKWebView {
    /// Makes the state observable, by key path and by name. `#keyPath` gives Swift's names here, so both are known.
    static let namedProperties: Void = {
        @MainActor func offer<Value>(_ path: KeyPath<WKWebView, Value>, as names: String...) {
            for name in names {
                PropertyRegistry.register(name, for: WKWebView.self, get: { $0[keyPath: path] }, observedAs: { path })
            }
        }
        offer(\.title, as: "title")
        offer(\.url, as: "URL", "url")
        offer(\.isLoading, as: "loading", "isLoading")
        offer(\.estimatedProgress, as: "estimatedProgress")
        offer(\.canGoBack, as: "canGoBack")
        offer(\.canGoForward, as: "canGoForward")
    }()

    /// Tells observers of the properties that differ between two states, before and after `change`.
    func announce(from old: PageState, to new: PageState, change: () -> Void) {
        let candidates: [(path: AnyKeyPath, differs: Bool)] = [
            (\WKWebView.url, old.address != new.address), (\WKWebView.title, old.title != new.title),
            (\WKWebView.estimatedProgress, old.progress != new.progress),
            (\WKWebView.canGoBack, old.back.isEmpty != new.back.isEmpty),
            (\WKWebView.canGoForward, old.forward.isEmpty != new.forward.isEmpty),
            (\WKWebView.isLoading, old.isLoading != new.isLoading),
        ]
        let paths: [AnyKeyPath] = candidates.filter(\.differs).map(\.path)
        for path in paths { ObservedProperties.willChange(path, in: self) }
        change()
        for path in paths { ObservedProperties.didChange(path, in: self) }
    }
}
