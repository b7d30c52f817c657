import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSUserActivityTypeBrowsingWeb: String = "NSUserActivityTypeBrowsingWeb"

public typealias NSUserActivityPersistentIdentifier = String

/// What the user is doing, or a universal link. The simulated phone has no other device or search index to tell.
open class NSUserActivity: NSObject {
    public let activityType: String
    open var title: String?
    open var userInfo: [AnyHashable: Any]?
    open var requiredUserInfoKeys: Set<String>?
    open var keywords: Set<String> = []
    open var webpageURL: URL?
    open var referrerURL: URL?
    open var expirationDate: Date?
    open var persistentIdentifier: NSUserActivityPersistentIdentifier?
    open var targetContentIdentifier: String?
    open var suggestedInvocationPhrase: String?
    open var needsSave: Bool = false
    open var isEligibleForHandoff: Bool = true
    open var isEligibleForSearch: Bool = false
    open var isEligibleForPrediction: Bool = false
    open var isEligibleForPublicIndexing: Bool = false

    public init(activityType: String) { self.activityType = activityType }

    open func addUserInfoEntries(from otherDictionary: [AnyHashable: Any]) {
        userInfo = (userInfo ?? [:]).merging(otherDictionary) { $1 }
    }

    open func becomeCurrent() { RuntimeLog.unsupported("Handing an NSUserActivity to Handoff, Spotlight or Siri") }
    open func resignCurrent() {}
    open func invalidate() {}
}
