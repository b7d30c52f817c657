// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import Synchronization

public typealias NSUncaughtExceptionHandler = (NSException) -> Void

/// An Objective-C exception. Swift cannot catch one, so raising it ends the process, here as on iOS.
open class NSException: NSObject, @unchecked Sendable {
    public let name: NSExceptionName
    public let reason: String?
    public let userInfo: [AnyHashable: Any]?
    public private(set) var callStackSymbols: [String] = []
    public private(set) var callStackReturnAddresses: [NSNumber] = []

    public init(name aName: NSExceptionName, reason aReason: String?, userInfo aUserInfo: [AnyHashable: Any]? = nil) {
        name = aName
        reason = aReason
        userInfo = aUserInfo
    }

    open override var description: String { reason ?? name.rawValue }

    open func raise() { RuntimeLog.raise(self) }

    open class func raise(_ name: NSExceptionName, format: String, arguments argList: CVaListPointer) {
        NSException(name: name, reason: NSString(format: format, arguments: argList).description).raise()
    }

    /// Calls the app's handler, which is taken away first so that an exception inside it does not come back here.
    func reportAsUncaught() {
        guard let handler = uncaughtHandler.withLock({ $0.take() }) else { return }
        callStackSymbols = Thread.callStackSymbols
        callStackReturnAddresses = Thread.callStackReturnAddresses
        handler.call(self)
    }
}

private struct UncaughtHandler: @unchecked Sendable {
    let call: NSUncaughtExceptionHandler
}

private let uncaughtHandler: Mutex<UncaughtHandler?> = Mutex(nil)

public func NSSetUncaughtExceptionHandler(_ handler: NSUncaughtExceptionHandler?) {
    let kept = handler.map(UncaughtHandler.init)
    uncaughtHandler.withLock { $0 = kept }
}

public func NSGetUncaughtExceptionHandler() -> NSUncaughtExceptionHandler? { uncaughtHandler.withLock { $0 }?.call }

extension NSExceptionName {
    public static let genericException: NSExceptionName = Self("NSGenericException")
    public static let rangeException: NSExceptionName = Self("NSRangeException")
    public static let invalidArgumentException: NSExceptionName = Self("NSInvalidArgumentException")
    public static let internalInconsistencyException: NSExceptionName = Self("NSInternalInconsistencyException")
}
