import Foundation

/// A change to the cookies and storage of a page's data store.
package enum SiteDataChange: Codable, Sendable {
    case set(Cookie)
    case delete(Cookie)
    /// The bits are WebKitGTK's, of `WebKitWebsiteDataTypes`.
    case clear(kinds: UInt32, since: Date)
}

package struct Cookie: Codable, Equatable, Sendable {
    package var name: String = ""
    package var value: String = ""
    package var domain: String = ""
    package var path: String = "/"
    package var expiry: Date?
    package var isSecure: Bool = false
    package var isHTTPOnly: Bool = false

    package init() {}
}

/// What an app gives for a request in a scheme of its own.
package struct Resource: Codable, Equatable, Sendable {
    package var status: Int = 200
    package var mimeType: String = ""
    package var headers: [String: String] = [:]
    package var body: Data = Data()

    package init() {}
}
