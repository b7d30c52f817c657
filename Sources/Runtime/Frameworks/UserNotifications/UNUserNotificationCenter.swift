import UIKit

public enum UNAuthorizationStatus: Int, Sendable {
    case notDetermined, denied, authorized, provisional, ephemeral
}

public enum UNNotificationSetting: Int, Sendable {
    case notSupported, disabled, enabled
}

public struct UNAuthorizationOptions: OptionSet, Sendable {
    public static let badge: Self = Self(rawValue: 1 << 0)
    public static let sound: Self = Self(rawValue: 1 << 1)
    public static let alert: Self = Self(rawValue: 1 << 2)
    public static let carPlay: Self = Self(rawValue: 1 << 3)
    public static let criticalAlert: Self = Self(rawValue: 1 << 4)
    public static let providesAppNotificationSettings: Self = Self(rawValue: 1 << 5)
    public static let provisional: Self = Self(rawValue: 1 << 6)
    public static let announcement: Self = Self(rawValue: 1 << 7)
    public static let timeSensitive: Self = Self(rawValue: 1 << 8)

    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct UNNotificationPresentationOptions: OptionSet, Sendable {
    public static let badge: Self = Self(rawValue: 1 << 0)
    public static let sound: Self = Self(rawValue: 1 << 1)
    public static let alert: Self = Self(rawValue: 1 << 2)
    public static let list: Self = Self(rawValue: 1 << 3)
    public static let banner: Self = Self(rawValue: 1 << 4)

    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
}

open class UNNotificationSettings: NSObject, @unchecked Sendable {
    public let authorizationStatus: UNAuthorizationStatus =
        Phone.allows(.notifications).map { $0 ? .authorized : .denied } ?? .notDetermined

    open var alertSetting: UNNotificationSetting {
        authorizationStatus == .notDetermined ? .notSupported : authorizationStatus == .denied ? .disabled : .enabled
    }
    open var badgeSetting: UNNotificationSetting { alertSetting }
    open var soundSetting: UNNotificationSetting { alertSetting }
    open var lockScreenSetting: UNNotificationSetting { alertSetting }
    open var notificationCenterSetting: UNNotificationSetting { alertSetting }
}

/// Hears of a notification that falls due while the app is in front.
public protocol UNUserNotificationCenterDelegate: NSObjectProtocol {
    // optional: userNotificationCenter:willPresentNotification:withCompletionHandler:
    func userNotificationCenter(
        _ center: UNUserNotificationCenter, willPresent notification: UNNotification,
        withCompletionHandler completionHandler: @escaping (UNNotificationPresentationOptions) -> Void)
    // optional: userNotificationCenter:didReceiveNotificationResponse:withCompletionHandler:
    func userNotificationCenter(
        _ center: UNUserNotificationCenter, didReceive response: UNNotificationResponse,
        withCompletionHandler completionHandler: @escaping () -> Void)
    // optional: userNotificationCenter:openSettingsForNotification:
    func userNotificationCenter(_ center: UNUserNotificationCenter, openSettingsFor notification: UNNotification?)
}

/// Keeps the app's local notifications, and tells its delegate when one is due. It shows no banner.
open class UNUserNotificationCenter: NSObject, @unchecked Sendable {
    private static let sharedSlot: PerDevice<UNUserNotificationCenter> = PerDevice(
        wrappedValue: UNUserNotificationCenter())
    private static var shared: UNUserNotificationCenter { sharedSlot.wrappedValue }

    open weak var delegate: (any UNUserNotificationCenterDelegate)?
    private let lock: NSLock = NSLock()
    private var pending: [UNNotificationRequest] = []
    private var delivered: [UNNotification] = []
    private var categories: Set<UNNotificationCategory> = []

    open class func current() -> UNUserNotificationCenter { shared }

    open func requestAuthorization(
        options: UNAuthorizationOptions = [], completionHandler: @escaping (Bool, (any Error)?) -> Void
    ) {
        if options.contains(.provisional), Phone.allows(.notifications) == nil {
            Phone.change(["notifications": "allow"])
        }
        PermissionPrompt.ask(for: .notifications) { allowed in callBack { completionHandler(allowed, nil) } }
    }

    @discardableResult
    open func requestAuthorization(options: UNAuthorizationOptions = []) async throws -> Bool {
        await withCheckedContinuation { waiter in
            requestAuthorization(options: options) { allowed, _ in waiter.resume(returning: allowed) }
        }
    }

    open func getNotificationSettings(completionHandler: @escaping (UNNotificationSettings) -> Void) {
        let answer = UNNotificationSettings()
        callBack { completionHandler(answer) }
    }

    open func notificationSettings() async -> UNNotificationSettings { UNNotificationSettings() }

    open func getPendingNotificationRequests(completionHandler: @escaping ([UNNotificationRequest]) -> Void) {
        let answer = lock.withLock { pending }
        callBack { completionHandler(answer) }
    }

    open func pendingNotificationRequests() async -> [UNNotificationRequest] { lock.withLock { pending } }

    open func getDeliveredNotifications(completionHandler: @escaping ([UNNotification]) -> Void) {
        let answer = lock.withLock { delivered }
        callBack { completionHandler(answer) }
    }

    open func deliveredNotifications() async -> [UNNotification] { lock.withLock { delivered } }

    open func getNotificationCategories(completionHandler: @escaping (Set<UNNotificationCategory>) -> Void) {
        let answer = lock.withLock { categories }
        callBack { completionHandler(answer) }
    }

    open func notificationCategories() async -> Set<UNNotificationCategory> { lock.withLock { categories } }

    open func setNotificationCategories(_ categories: Set<UNNotificationCategory>) {
        lock.withLock { self.categories = categories }
    }

    open func add(
        _ request: UNNotificationRequest, withCompletionHandler completionHandler: (((any Error)?) -> Void)? = nil
    ) {
        keep(request)
        callBack { completionHandler?(nil) }
    }

    open func add(_ request: UNNotificationRequest) async throws { keep(request) }
    open func removeAllPendingNotificationRequests() { lock.withLock { pending = [] } }
    open func removeAllDeliveredNotifications() { lock.withLock { delivered = [] } }

    open func removePendingNotificationRequests(withIdentifiers identifiers: [String]) {
        lock.withLock { pending.removeAll { identifiers.contains($0.identifier) } }
    }
    open func removeDeliveredNotifications(withIdentifiers identifiers: [String]) {
        lock.withLock { delivered.removeAll { identifiers.contains($0.request.identifier) } }
    }

    open func setBadgeCount(
        _ newBadgeCount: Int, withCompletionHandler completionHandler: (((any Error)?) -> Void)? = nil
    ) {
        AnimationClock.afterCommit { UIApplication.shared.applicationIconBadgeNumber = newBadgeCount }
        callBack { completionHandler?(nil) }
    }

    open func setBadgeCount(_ newBadgeCount: Int) async throws {
        setBadgeCount(newBadgeCount, withCompletionHandler: nil)
    }

    private func keep(_ request: UNNotificationRequest) {
        lock.withLock { pending = pending.filter { $0.identifier != request.identifier } + [request] }
        guard let delay = request.trigger.map(\.delay) ?? 0 else { return }
        nonisolated(unsafe) let request = request
        AnimationClock.schedule(after: delay) { self.deliver(request) }
    }

    /// One that the app does not ask to have shown is gone.
    private func deliver(_ request: UNNotificationRequest) {
        guard lock.withLock({ pending.contains { $0 === request } }) else { return }
        if request.trigger?.repeats == true {
            keep(request)
        } else {
            removePendingNotificationRequests(withIdentifiers: [request.identifier])
        }
        guard Phone.allows(.notifications) == true else { return }
        let notification = UNNotification(of: request)
        delegate?.userNotificationCenter(self, willPresent: notification) { [self] options in
            if !options.isDisjoint(with: [.alert, .list]) { lock.withLock { delivered.append(notification) } }
        }
    }
}
