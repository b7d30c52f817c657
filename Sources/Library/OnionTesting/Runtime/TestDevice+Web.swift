#if os(Linux)
    import WebKit

    extension TestDevice {
        /// Waits until every web view has loaded its page, has taken the taps, keys and scripts that it was given, and
        /// shows the result. Delegates and handlers are called meanwhile.
        ///
        /// ```swift
        /// let browser = phone.show(BrowserViewController(url: page))
        /// phone.waitForPages()
        /// phone.tap(at: CGPoint(x: 200, y: 290))
        /// phone.waitForPages()
        /// #expect(browser.title == "Menu")
        /// ```
        ///
        /// Pages live in real time, unlike the rest of the device. Their timers are not awaited: name what they will
        /// bring about in `condition`.
        ///
        /// - Parameters:
        ///   - timeout: The seconds after which it gives up, with a warning.
        ///   - condition: Something more to wait for.
        public func waitForPages(timeout: TimeInterval = 30, until condition: () -> Bool = { true }) {
            precondition(timeout.isFinite && timeout >= 0, "A wait needs a timeout of 0 or more, not \(timeout).")
            settle()
            WebEngine.waitForPages(limit: timeout, until: condition)
        }

        /// Runs a script in a web view and waits for its value, where an app would `await` it.
        @discardableResult
        public func evaluate(_ script: String, in webView: WKWebView) throws -> Any? {
            var outcome: Result<Any?, any Error>?
            webView.evaluateJavaScript(script) { value, error in outcome = error.map(Result.failure) ?? .success(value)
            }
            waitForPages { outcome != nil }
            return try (outcome ?? .failure(URLError(.timedOut))).get()
        }
    }
#endif
