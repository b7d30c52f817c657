// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let BGTaskSchedulerErrorDomain: String = "BGTaskSchedulerErrorDomain"

public struct BGTaskSchedulerError: CodedError {
    public enum Code: Int, Sendable {
        case unavailable = 1
        case tooManyPendingTaskRequests = 2
        case notPermitted = 3

        public static func ~= (match: Code, error: any Error) -> Bool {
            (error as? BGTaskSchedulerError)?.code == match
        }
    }

    public static var unavailable: Code { .unavailable }
    public static var tooManyPendingTaskRequests: Code { .tooManyPendingTaskRequests }
    public static var notPermitted: Code { .notPermitted }
    public static var errorDomain: String { BGTaskSchedulerErrorDomain }

    public let code: Code
    public init(_ code: Code) { self.code = code }
}

open class BGTaskRequest: NSObject {
    public let identifier: String
    open var earliestBeginDate: Date?

    public init(identifier: String) { self.identifier = identifier }
}

open class BGAppRefreshTaskRequest: BGTaskRequest {}

open class BGProcessingTaskRequest: BGTaskRequest {
    open var requiresNetworkConnectivity: Bool = false
    open var requiresExternalPower: Bool = false
}

/// The app is never given one.
open class BGTask: NSObject, @unchecked Sendable {
    public let identifier: String = ""
    open var expirationHandler: (() -> Void)?

    open func setTaskCompleted(success: Bool) { expirationHandler = nil }
}

open class BGAppRefreshTask: BGTask, @unchecked Sendable {}
open class BGProcessingTask: BGTask, @unchecked Sendable {}

/// Background work is unavailable, as it is in Apple's simulator.
open class BGTaskScheduler: NSObject, @unchecked Sendable {
    public typealias Error = BGTaskSchedulerError

    public static let shared: BGTaskScheduler = BGTaskScheduler()

    /// False for an identifier that `Info.plist` does not permit.
    @discardableResult
    open func register(
        forTaskWithIdentifier identifier: String, using queue: DispatchQueue?, launchHandler: @escaping (BGTask) -> Void
    ) -> Bool {
        (Bundle.main.object(forInfoDictionaryKey: "BGTaskSchedulerPermittedIdentifiers") as? [String])?.contains(
            identifier) == true
    }

    open func submit(_ taskRequest: BGTaskRequest) throws { throw Error(.unavailable) }
    open func cancel(taskRequestWithIdentifier identifier: String) {}
    open func cancelAllTaskRequests() {}
    open func getPendingTaskRequests(completionHandler: @escaping ([BGTaskRequest]) -> Void) {
        callBack { completionHandler([]) }
    }
}
