/// The settings that a web view is created with. The view keeps a copy, so later changes do not affect it.
@preconcurrency @MainActor
open class WKWebViewConfiguration: NSObject, @preconcurrency NSCopying {
    open var preferences: WKPreferences = WKPreferences()
    open var userContentController: WKUserContentController = WKUserContentController()
    open var websiteDataStore: WKWebsiteDataStore = .default()
    open var processPool: WKProcessPool = WKProcessPool()
    open var applicationNameForUserAgent: String? = "Mobile/15E148"
    open var defaultWebpagePreferences: WKWebpagePreferences! = WKWebpagePreferences() {
        didSet { if defaultWebpagePreferences == nil { defaultWebpagePreferences = WKWebpagePreferences() } }
    }

    // The simulated device has no full-screen player, AirPlay or picture in picture, and its user cannot pinch.
    open var allowsInlineMediaPlayback: Bool = false
    open var allowsAirPlayForMediaPlayback: Bool = true
    open var allowsPictureInPictureMediaPlayback: Bool = true
    open var mediaTypesRequiringUserActionForPlayback: WKAudiovisualMediaTypes = .all
    open var ignoresViewportScaleLimits: Bool = false

    open var suppressesIncrementalRendering: Bool = false {
        didSet { if suppressesIncrementalRendering { RuntimeLog.unsupported("suppressesIncrementalRendering") } }
    }
    open var dataDetectorTypes: WKDataDetectorTypes = [] {
        didSet { if !dataDetectorTypes.isEmpty { RuntimeLog.unsupported("Detecting data in a web page") } }
    }

    public override init() { super.init() }

    private(set) final var schemeHandlers: [String: any WKURLSchemeHandler] = [:]

    open func urlSchemeHandler(forURLScheme urlScheme: String) -> (any WKURLSchemeHandler)? {
        schemeHandlers[urlScheme.lowercased()]
    }

    open func setURLSchemeHandler(_ urlSchemeHandler: (any WKURLSchemeHandler)?, forURLScheme urlScheme: String) {
        let scheme: String = urlScheme.lowercased()
        let refusal: String? =
            if ["http", "https", "file", "ftp", "ws", "wss", "about", "blob", "data", "javascript"].contains(scheme) {
                "'\(urlScheme)' is a URL scheme that WKWebView handles natively"
            } else if scheme.wholeMatch(of: /[a-z][a-z0-9+.\-]*/) == nil {
                "'\(urlScheme)' is not a valid URL scheme"
            } else {
                schemeHandlers[scheme].map { _ in
                    "URL scheme '\(urlScheme)' already has a registered URL scheme handler"
                }
            }
        if let refusal { RuntimeLog.raise("NSInvalidArgumentException", reason: refusal) }
        schemeHandlers[scheme] = urlSchemeHandler
    }

    open func copy(with zone: NSZone? = nil) -> Any { duplicate() }

    final func duplicate() -> WKWebViewConfiguration {
        let copy: WKWebViewConfiguration = WKWebViewConfiguration()
        copy.preferences = preferences
        copy.userContentController = userContentController
        copy.websiteDataStore = websiteDataStore
        copy.schemeHandlers = schemeHandlers
        copy.processPool = processPool
        copy.applicationNameForUserAgent = applicationNameForUserAgent
        copy.allowsInlineMediaPlayback = allowsInlineMediaPlayback
        copy.allowsAirPlayForMediaPlayback = allowsAirPlayForMediaPlayback
        copy.allowsPictureInPictureMediaPlayback = allowsPictureInPictureMediaPlayback
        copy.mediaTypesRequiringUserActionForPlayback = mediaTypesRequiringUserActionForPlayback
        copy.ignoresViewportScaleLimits = ignoresViewportScaleLimits
        copy.suppressesIncrementalRendering = suppressesIncrementalRendering
        copy.dataDetectorTypes = dataDetectorTypes
        copy.defaultWebpagePreferences = defaultWebpagePreferences
        return copy
    }
}

/// As on iOS since 15, it makes no difference which pool a view is in.
@preconcurrency @MainActor
open class WKProcessPool: NSObject {
    public override init() { super.init() }
}

public struct WKAudiovisualMediaTypes: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let audio: Self = Self(rawValue: 1 << 0)
    public static let video: Self = Self(rawValue: 1 << 1)
    public static let all: Self = Self(rawValue: .max)
}

public struct WKDataDetectorTypes: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let phoneNumber: Self = Self(rawValue: 1 << 0)
    public static let link: Self = Self(rawValue: 1 << 1)
    public static let address: Self = Self(rawValue: 1 << 2)
    public static let calendarEvent: Self = Self(rawValue: 1 << 3)
    public static let all: Self = Self(rawValue: .max)
}
