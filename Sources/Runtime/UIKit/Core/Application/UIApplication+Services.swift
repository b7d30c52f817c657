public struct UIBackgroundTaskIdentifier: RawRepresentable, Hashable, Sendable {
    public static let invalid: Self = Self(rawValue: 0)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

public enum UIBackgroundRefreshStatus: Int, Sendable { case restricted, denied, available }

// The services of a phone that is unlocked and offline, and never suspends an app.
extension UIApplication {
    public nonisolated static let backgroundFetchIntervalMinimum: TimeInterval = 0
    public nonisolated static let backgroundFetchIntervalNever: TimeInterval = .greatestFiniteMagnitude

    open var shortcutItems: [UIApplicationShortcutItem]? {
        get { running.shortcutItems }
        set { running.shortcutItems = newValue }
    }
    open var isProtectedDataAvailable: Bool { true }
    open var supportsAlternateIcons: Bool { false }
    open var alternateIconName: String? { nil }
    open var backgroundRefreshStatus: UIBackgroundRefreshStatus { .available }
    open var backgroundTimeRemaining: TimeInterval { applicationState == .background ? 30 : .greatestFiniteMagnitude }
    open var isRegisteredForRemoteNotifications: Bool { false }

    /// A task never expires.
    @discardableResult
    open func beginBackgroundTask(
        withName taskName: String?, expirationHandler handler: (@MainActor @Sendable () -> Void)? = nil
    ) -> UIBackgroundTaskIdentifier {
        running.backgroundTaskCount += 1
        return UIBackgroundTaskIdentifier(rawValue: running.backgroundTaskCount)
    }

    @discardableResult
    open func beginBackgroundTask(expirationHandler handler: (@MainActor @Sendable () -> Void)? = nil)
        -> UIBackgroundTaskIdentifier
    {
        beginBackgroundTask(withName: nil, expirationHandler: handler)
    }

    open func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {}
    open func setMinimumBackgroundFetchInterval(_ minimumBackgroundFetchInterval: TimeInterval) {}
    open func unregisterForRemoteNotifications() {}
    open func beginReceivingRemoteControlEvents() {}
    open func endReceivingRemoteControlEvents() {}
    open func ignoreSnapshotOnNextApplicationLaunch() {}

    open func registerForRemoteNotifications() {
        let text = "remote notifications are not supported in the simulator"
        let error = NSError(domain: NSCocoaErrorDomain, code: 3010, userInfo: [NSLocalizedDescriptionKey: text])
        UpdateCycle.afterCommit { [self] in
            delegate?.application(self, didFailToRegisterForRemoteNotificationsWithError: error)
        }
    }

    open func setAlternateIconName(
        _ alternateIconName: String?, completionHandler: (@Sendable ((any Error)?) -> Void)? = nil
    ) {
        UpdateCycle.afterCommit { completionHandler?(CocoaError(.featureUnsupported)) }
    }
}
