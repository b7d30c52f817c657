// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import FoundationNetworking
import OnionFoundation

// What iOS's URL loading has beyond Linux's. The phone is on Wi-Fi that is neither costly nor constrained.

public let NSURLSessionDownloadTaskResumeData: String = "NSURLSessionDownloadTaskResumeData"

extension URLRequest {
    public var allowsConstrainedNetworkAccess: Bool {
        get { true }
        set { if !newValue { RuntimeLog.unsupported("Keeping a request off constrained networks") } }
    }

    public var allowsExpensiveNetworkAccess: Bool {
        get { true }
        set { if !newValue { RuntimeLog.unsupported("Keeping a request off expensive networks") } }
    }
}

extension URLSessionTask {
    nonisolated(unsafe) private static var deliveryKey: UInt8 = 0

    public var prefersIncrementalDelivery: Bool {
        get { objc_getAssociatedObject(self, &Self.deliveryKey) as? Bool ?? true }
        set { objc_setAssociatedObject(self, &Self.deliveryKey, newValue, .OBJC_ASSOCIATION_RETAIN) }
    }
}

extension URLError {
    public enum NetworkUnavailableReason: Int, Sendable { case cellular, expensive, constrained }

    public var networkUnavailableReason: NetworkUnavailableReason? { nil }
}
