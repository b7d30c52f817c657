import Foundation
import FoundationNetworking
import OnionFoundation
import OnionWebEngine

/// Fails each request that would leave loopback, as a phone that is offline does.
///
/// `OfflineSockets` would stop it too, but Foundation on Linux has no way to say that the cause is being offline.
final class OfflineURLProtocol: URLProtocol {
    /// Gives every session this class, behind the app's own, which may answer requests themselves.
    private final class Configuration: URLSessionConfiguration, @unchecked Sendable {
        override var protocolClasses: [AnyClass]? {
            get {
                let given = (super.protocolClasses ?? []).filter { $0 != OfflineURLProtocol.self }
                let isBuiltIn = { (type: AnyClass) in String(reflecting: type).hasPrefix("FoundationNetworking.") }
                return given.filter { !isBuiltIn($0) } + [OfflineURLProtocol.self] + given.filter(isBuiltIn)
            }
            set { super.protocolClasses = newValue }
        }
    }

    static func install() {
        MethodReplacement.replace(
            "$s20FoundationNetworking23URLSessionConfigurationC15protocolClassesSayyXlXpGSgvg",
            in: URLSessionConfiguration.self, withOverrideIn: Configuration.self)
    }

    override class func canInit(with request: URLRequest) -> Bool { request.url.map(Loopback.isLeft) ?? false }

    override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }

    override func startLoading() {
        guard let url = request.url else { return }
        RuntimeLog.warn("a request to \(url.host ?? "") was blocked. --allow-network lets it through")
        let details: [String: Any] = [
            NSLocalizedDescriptionKey: "The Internet connection appears to be offline.",
            NSURLErrorFailingURLErrorKey: url, "NSErrorFailingURLStringKey": url.absoluteString,
        ]
        client?.urlProtocol(self, didFailWithError: URLError(.notConnectedToInternet, userInfo: details))
    }

    override func stopLoading() {}
}
