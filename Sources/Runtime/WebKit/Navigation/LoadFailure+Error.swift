import OnionWebEngine

extension LoadFailure {
    /// GLib's, libsoup's and WebKitGTK's errors, by domain and code, as iOS reports the same fault.
    private static let codes: [String: [Int: URLError.Code]] = [
        "WebKitNetworkError": [301: .unsupportedURL, 302: .cancelled, 303: .fileDoesNotExist],
        "WebKitPolicyError": [101: .unsupportedURL],
        "g-io-error-quark": [
            1: .fileDoesNotExist, 3: .fileIsDirectory, 14: .noPermissionsToReadFile, 15: .unsupportedURL,
            19: .cancelled, 24: .timedOut, 34: .networkConnectionLost, 37: .cannotConnectToHost,
            38: .notConnectedToInternet, 39: .cannotConnectToHost, 44: .networkConnectionLost,
        ],
        "g-resolver-error-quark": [0: .cannotFindHost, 1: .cannotFindHost],
        "g-tls-error-quark": [2: .serverCertificateUntrusted, 3: .secureConnectionFailed],
        "soup-session-error-quark": [0: .cannotParseResponse, 2: .httpTooManyRedirects],
    ]

    func error(allowsNetwork: Bool) -> any Error {
        let known: URLError.Code? = Self.codes[domain]?[code]
        if known == nil, domain == "WebKitPolicyError" {
            return NSError(domain: "WebKitErrorDomain", code: code, userInfo: [NSLocalizedDescriptionKey: message])
        }
        if !allowsNetwork, known != .cancelled, Loopback.isLeft(by: URL(address: address)) {
            return URLError(.notConnectedToInternet, at: address)
        }
        return URLError(known ?? .unknown, at: address, otherwise: message)
    }
}

extension URLError {
    private static let descriptions: [Code: String] = [
        .notConnectedToInternet: "The Internet connection appears to be offline.",
        .cannotConnectToHost: "Could not connect to the server.",
        .cannotFindHost: "A server with the specified hostname could not be found.",
        .fileDoesNotExist: "The requested URL was not found on this server.",
        .timedOut: "The request timed out.", .unsupportedURL: "unsupported URL", .cancelled: "cancelled",
    ]

    init(_ code: Code, at address: String, otherwise message: String = "") {
        self.init(
            code,
            userInfo: [
                NSLocalizedDescriptionKey: Self.descriptions[code] ?? message,
                NSURLErrorFailingURLErrorKey: URL(address: address), "NSErrorFailingURLStringKey": address,
            ])
    }
}
