import OnionFoundation
import OnionWebEngine

/// The cookies and storage that web views share. Even the default one's last only as long as the simulated device.
@preconcurrency @MainActor
open class WKWebsiteDataStore: NSObject {
    private static let standard: WKWebsiteDataStore = WKWebsiteDataStore(ownNumber: nil)
    private static var count: Int = 0
    @PerDevice private static var standardNumber: Int? = nil

    open var isPersistent: Bool { ownNumber == nil }

    /// Names its session in the engine.
    final var number: Int {
        if let number = ownNumber ?? Self.standardNumber { return number }
        Self.count += 1
        Self.standardNumber = Self.count
        return Self.count
    }

    open var httpCookieStore: WKHTTPCookieStore {
        if cookies.storeNumber != number {
            cookies = WKHTTPCookieStore()
            cookies.storeNumber = number
        }
        return cookies
    }

    private let ownNumber: Int?
    private var cookies: WKHTTPCookieStore = WKHTTPCookieStore()

    private init(ownNumber: Int?) {
        self.ownNumber = ownNumber
        super.init()
    }

    open class func `default`() -> WKWebsiteDataStore { standard }

    open class func allWebsiteDataTypes() -> Set<String> { Set(bits.keys) }

    open func removeData(
        ofTypes dataTypes: Set<String>, modifiedSince date: Date, completionHandler: @escaping @MainActor () -> Void
    ) {
        httpCookieStore.change(
            [.clear(kinds: dataTypes.reduce(0) { $0 | Self.bits[$1, default: 0] }, since: date)],
            then: completionHandler)
    }

    open func removeData(ofTypes dataTypes: Set<String>, modifiedSince date: Date) async {
        await withCheckedContinuation { waiter in
            removeData(ofTypes: dataTypes, modifiedSince: date) { waiter.resume() }
        }
    }

    open class func nonPersistent() -> WKWebsiteDataStore {
        count += 1
        return WKWebsiteDataStore(ownNumber: count)
    }
}
