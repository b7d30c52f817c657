import OnionWebEngine

/// Sends a request other than GET, which WebKitGTK has no call for, and turns the answer into a load for the page.
final class Submission: NSObject, URLSessionTaskDelegate {
    @MainActor static func send(
        _ request: URLRequest, cookies store: WKHTTPCookieStore,
        then finish: @escaping @MainActor (Result<Destination, any Error>) -> Void
    ) {
        store.getAllCookies { cookies in
            let configuration: URLSessionConfiguration = .ephemeral
            for cookie in cookies { configuration.httpCookieStorage?.setCookie(cookie) }
            let session: URLSession = URLSession(
                configuration: configuration, delegate: Submission(), delegateQueue: nil)
            session.dataTask(with: request) { data, response, error in
                AnimationClock.schedule(after: 0, awaited: true) {
                    guard let response = response as? HTTPURLResponse, let url = response.url else {
                        return finish(.failure(error ?? URLError(.badServerResponse)))
                    }
                    let headers: [String: String] = response.allHeaderFields as? [String: String] ?? [:]
                    for cookie in HTTPCookie.cookies(withResponseHeaderFields: headers, for: url) {
                        store.setCookie(cookie)
                    }
                    finish(.success(destination(after: response, at: url, body: data ?? Data())))
                }
            }.resume()
            session.finishTasksAndInvalidate()
        }
    }

    /// The page follows a redirect to a GET itself, so that its delegate sees the address. Sign-in depends on that.
    func urlSession(
        _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest, completionHandler: @escaping (URLRequest?) -> Void
    ) {
        completionHandler([307, 308].contains(response.statusCode) ? request : nil)
    }

    private static func destination(after response: HTTPURLResponse, at url: URL, body: Data) -> Destination {
        let location: URL? = response.value(forHTTPHeaderField: "Location").flatMap { URL(string: $0, relativeTo: url) }
        if let location, (301...303).contains(response.statusCode) {
            return .address(location.absoluteString, headers: [:])
        }
        return .data(
            body, mimeType: response.mimeType ?? "text/html", encoding: response.textEncodingName ?? "utf-8",
            base: url.absoluteString)
    }
}
