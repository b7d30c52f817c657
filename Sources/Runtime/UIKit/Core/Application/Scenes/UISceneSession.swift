@_spi(OnionRuntime) import OnionFoundation

/// The system's record of a scene.
@preconcurrency @MainActor
open class UISceneSession: NSObject {
    public struct Role: RawRepresentable, Hashable, Sendable {
        public static let windowApplication: Role = Role(rawValue: "UIWindowSceneSessionRoleApplication")

        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }

    open internal(set) weak var scene: UIScene?
    open var role: Role { .windowApplication }
    open var persistentIdentifier: String { "main" }
    open var userInfo: [String: Any]?
    open var stateRestorationActivity: NSUserActivity?
    open internal(set) lazy var configuration: UISceneConfiguration = UISceneConfiguration(name: nil, sessionRole: role)
}

/// The delegate and storyboard that a scene is made with.
@preconcurrency @MainActor
open class UISceneConfiguration: NSObject {
    open private(set) var name: String?
    open private(set) var role: UISceneSession.Role
    open var sceneClass: AnyClass? { didSet { warnOfSceneClass() } }
    open var delegateClass: AnyClass? { didSet { missingClassName = nil } }
    open var storyboard: UIStoryboard?

    /// The delegate that `Info.plist` names, if there is no such class.
    private(set) final var missingClassName: String?

    /// Starts from the configuration of this name in `Info.plist`.
    public init(name: String?, sessionRole: UISceneSession.Role) {
        let info = UIApplication.shared.running.info
        let stored = info?.sceneConfiguration(named: name, role: sessionRole) ?? [:]
        let className = stored["UISceneDelegateClassName"] as? String
        let type: AnyClass? = className.flatMap { ClassRegistry.type(named: $0) }
        self.name = name ?? stored["UISceneConfigurationName"] as? String
        role = sessionRole
        delegateClass = type
        missingClassName = type == nil ? className : nil
        storyboard = (stored["UISceneStoryboardFile"] as? String).map { UIStoryboard(name: $0, bundle: info?.bundle) }
    }

    private func warnOfSceneClass() {
        if sceneClass != nil, sceneClass != UIWindowScene.self { RuntimeLog.unsupported("A scene of a custom class") }
    }
}
