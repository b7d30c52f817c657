// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let NSExtensionJavaScriptPreprocessingResultsKey: String = "NSExtensionJavaScriptPreprocessingResultsKey"
public let NSExtensionJavaScriptFinalizeArgumentKey: String = "NSExtensionJavaScriptFinalizeArgumentKey"

/// What a host app hands to an app extension, or gets back from it.
open class NSExtensionItem: NSObject {
    open var attributedTitle: NSAttributedString?
    open var attributedContentText: NSAttributedString?
    open var attachments: [NSItemProvider]?
    open var userInfo: [AnyHashable: Any]?
}

/// An app extension's link to its host. Onion runs no extension in a host, so a test subclasses this to play one.
open class NSExtensionContext: NSObject {
    open var inputItems: [Any] { [] }

    open func completeRequest(returningItems items: [Any]?, completionHandler: ((Bool) -> Void)? = nil) {
        RuntimeLog.unsupported("Answering the host of an app extension")
        completionHandler?(false)
    }

    open func cancelRequest(withError error: any Error) {
        RuntimeLog.unsupported("Answering the host of an app extension")
    }

    open func open(_ url: URL, completionHandler: ((Bool) -> Void)? = nil) {
        RuntimeLog.unsupported("Answering the host of an app extension")
        completionHandler?(false)
    }
}

public protocol NSExtensionRequestHandling: NSObjectProtocol {
    func beginRequest(with context: NSExtensionContext)
}
