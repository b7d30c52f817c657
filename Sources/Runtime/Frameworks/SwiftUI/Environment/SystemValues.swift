public struct OpenURLAction {
    public struct Result: Sendable {
        fileprivate var isHandled: Bool?
        fileprivate var url: URL?

        public static let handled: Result = Result(isHandled: true)
        public static let discarded: Result = Result(isHandled: false)
        public static let systemAction: Result = Result()

        public static func systemAction(_ url: URL) -> Result { Result(url: url) }
    }

    private let handler: (URL) -> Result

    public init(handler: @escaping (URL) -> Result) { self.handler = handler }

    @preconcurrency @MainActor public func callAsFunction(_ url: URL) { self(url) { _ in } }

    @preconcurrency @MainActor public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void)
    {
        let result = handler(url)
        if let isHandled = result.isHandled { return completion(isHandled) }
        UIApplication.shared.open(result.url ?? url) { completion($0) }
    }
}

public struct RedactionReasons: OptionSet, Sendable {
    public static let placeholder: Self = Self(rawValue: 1)
    public static let privacy: Self = Self(rawValue: 2)
    public static let invalidated: Self = Self(rawValue: 4)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

extension EnvironmentValues {
    private enum LocaleKey: EnvironmentKey { static var defaultValue: Locale { .current } }
    private enum CalendarKey: EnvironmentKey { static var defaultValue: Calendar { .current } }
    private enum TimeZoneKey: EnvironmentKey { static var defaultValue: TimeZone { .current } }
    private enum EnabledKey: EnvironmentKey { static let defaultValue: Bool = true }
    private enum PhaseKey: EnvironmentKey { static let defaultValue: ScenePhase = .active }
    private enum RedactionKey: EnvironmentKey { static let defaultValue: RedactionReasons = [] }
    private enum OpenURLKey: EnvironmentKey {
        static let defaultValue: OpenURLAction = OpenURLAction { _ in .systemAction }
    }

    public var locale: Locale {
        get { self[LocaleKey.self] }
        set { self[LocaleKey.self] = newValue }
    }
    public var calendar: Calendar {
        get { self[CalendarKey.self] }
        set { self[CalendarKey.self] = newValue }
    }
    public var timeZone: TimeZone {
        get { self[TimeZoneKey.self] }
        set { self[TimeZoneKey.self] = newValue }
    }
    public var isEnabled: Bool {
        get { self[EnabledKey.self] }
        set { self[EnabledKey.self] = newValue }
    }
    public var scenePhase: ScenePhase {
        get { self[PhaseKey.self] }
        set { self[PhaseKey.self] = newValue }
    }
    public var redactionReasons: RedactionReasons {
        get { self[RedactionKey.self] }
        set { self[RedactionKey.self] = newValue }
    }
    public var openURL: OpenURLAction {
        get { self[OpenURLKey.self] }
        set { self[OpenURLKey.self] = newValue }
    }
}

extension View {
    public func disabled(_ disabled: Bool) -> some View { transformEnvironment(\.isEnabled) { $0 = $0 && !disabled } }
    public func redacted(reason: RedactionReasons) -> some View {
        transformEnvironment(\.redactionReasons) { $0.formUnion(reason) }
    }
    public func unredacted() -> some View { environment(\.redactionReasons, []) }
}
