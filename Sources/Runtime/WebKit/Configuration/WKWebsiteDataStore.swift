/// The cookies and storage that web views share. Even the default one lasts only as long as the process.
@preconcurrency @MainActor
open class WKWebsiteDataStore: NSObject {
    private static let standard: WKWebsiteDataStore = WKWebsiteDataStore(number: 0)
    private static var count: Int = 0

    open var isPersistent: Bool { number == 0 }

    final let number: Int

    private init(number: Int) {
        self.number = number
        super.init()
    }

    open class func `default`() -> WKWebsiteDataStore { standard }

    open class func nonPersistent() -> WKWebsiteDataStore {
        count += 1
        return WKWebsiteDataStore(number: count)
    }
}
