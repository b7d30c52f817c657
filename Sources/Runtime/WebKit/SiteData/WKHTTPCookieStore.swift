import OnionWebEngine

/// Hears when the app changes a cookie, and after a load that has changed one.
@preconcurrency @MainActor
public protocol WKHTTPCookieStoreObserver: NSObjectProtocol {
    // optional: cookiesDidChangeInCookieStore:
    func cookiesDidChange(in cookieStore: WKHTTPCookieStore)
}

/// The cookies of a data store. Until a page uses the store, they are kept here, and no engine is started.
@preconcurrency @MainActor
open class WKHTTPCookieStore: NSObject {
    final var storeNumber: Int = 0

    final var hasUnsentChanges: Bool { !unsent.isEmpty }

    private var known: [Cookie] = [] { didSet { if known != oldValue { tellObservers() } } }
    private var unsent: [SiteDataChange] = []
    private let observers: NSHashTable<AnyObject> = .weakObjects()

    open func add(_ observer: any WKHTTPCookieStoreObserver) { observers.add(observer) }
    open func remove(_ observer: any WKHTTPCookieStoreObserver) { observers.remove(observer) }

    open func getAllCookies(_ completionHandler: @escaping @MainActor ([HTTPCookie]) -> Void) {
        change([]) { [self] in completionHandler(known.compactMap(\.foundationCookie)) }
    }

    open func setCookie(_ cookie: HTTPCookie, completionHandler: (@MainActor () -> Void)? = nil) {
        change([.set(Cookie(cookie))]) { completionHandler?() }
    }

    open func delete(_ cookie: HTTPCookie, completionHandler: (@MainActor () -> Void)? = nil) {
        change([.delete(Cookie(cookie))]) { completionHandler?() }
    }

    open func allCookies() async -> [HTTPCookie] {
        await withCheckedContinuation { waiter in change([]) { waiter.resume() } }
        return known.compactMap(\.foundationCookie)
    }

    open func setCookie(_ cookie: HTTPCookie) async {
        await withCheckedContinuation { waiter in setCookie(cookie) { waiter.resume() } }
    }

    open func deleteCookie(_ cookie: HTTPCookie) async {
        await withCheckedContinuation { waiter in delete(cookie) { waiter.resume() } }
    }

    /// Makes changes, and learns what pages have changed.
    final func change(_ changes: [SiteDataChange], then done: @escaping @MainActor () -> Void = {}) {
        unsent += changes
        guard let page = WebEngine.pages.last(where: { $0.storeNumber == storeNumber }) else {
            known = changes.reduce(known, Self.applying)
            AnimationClock.schedule(after: 0, awaited: true) { done() }
            return
        }
        page.change(exchange(&unsent, with: [])) { [self] cookies in
            known =
                cookies?.sorted { ($0.domain, $0.path, $0.name) < ($1.domain, $1.path, $1.name) }
                ?? changes.reduce(known, Self.applying)
            done()
        }
    }

    private static func applying(_ cookies: [Cookie], _ change: SiteDataChange) -> [Cookie] {
        func others(than cookie: Cookie) -> [Cookie] {
            cookies.filter { ($0.domain, $0.path, $0.name) != (cookie.domain, cookie.path, cookie.name) }
        }
        return switch change {
        case .set(let cookie): others(than: cookie) + (cookie.expiry ?? .distantFuture > Date() ? [cookie] : [])
        case .delete(let cookie): others(than: cookie)
        case .clear(let kinds, _): kinds & WKWebsiteDataStore.cookieBit == 0 ? cookies : []
        }
    }

    private func tellObservers() {
        for case let observer as any WKHTTPCookieStoreObserver in observers.allObjects {
            observer.cookiesDidChange(in: self)
        }
    }
}

extension Cookie {
    fileprivate init(_ cookie: HTTPCookie) {
        self.init()
        (name, value, domain, path) = (cookie.name, cookie.value, cookie.domain, cookie.path)
        (expiry, isSecure, isHTTPOnly) = (cookie.expiresDate, cookie.isSecure, cookie.isHTTPOnly)
    }

    fileprivate var foundationCookie: HTTPCookie? {
        var properties: [HTTPCookiePropertyKey: Any] = [.name: name, .value: value, .domain: domain, .path: path]
        properties[.expires] = expiry
        properties[.secure] = isSecure ? "TRUE" : nil
        properties[HTTPCookiePropertyKey(rawValue: "HttpOnly")] = isHTTPOnly ? "TRUE" : nil
        return HTTPCookie(properties: properties)
    }
}
