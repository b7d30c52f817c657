import OnionFormats
import OnionWebEngine

extension WKWebView {
    @preconcurrency
    public func evaluateJavaScript(
        _ javaScript: String, in frame: WKFrameInfo? = nil, in contentWorld: WKContentWorld,
        completionHandler: (@MainActor @Sendable (Result<Any, any Error>) -> Void)? = nil
    ) {
        run(Script(javaScript, world: contentWorld.key), in: frame) { completionHandler?($0.map { $0 as Any }) }
    }

    @discardableResult
    public func evaluateJavaScript(_ javaScript: String, in frame: WKFrameInfo? = nil, contentWorld: WKContentWorld)
        async throws -> Any?
    {
        try await result(of: Script(javaScript, world: contentWorld.key), in: frame)
    }

    @preconcurrency
    public func callAsyncJavaScript(
        _ functionBody: String, arguments: [String: Any] = [:], in frame: WKFrameInfo? = nil,
        in contentWorld: WKContentWorld,
        completionHandler: (@MainActor @Sendable (Result<Any, any Error>) -> Void)? = nil
    ) {
        run(call(of: functionBody, arguments, in: contentWorld), in: frame) { completionHandler?($0.map { $0 as Any }) }
    }

    @discardableResult
    public func callAsyncJavaScript(
        _ functionBody: String, arguments: [String: Any] = [:], in frame: WKFrameInfo? = nil,
        contentWorld: WKContentWorld
    ) async throws -> Any? {
        try await result(of: call(of: functionBody, arguments, in: contentWorld), in: frame)
    }

    /// The values travel as a string of JSON, so that no text of theirs becomes code.
    private func call(of body: String, _ arguments: [String: Any], in world: WKContentWorld) -> Script {
        let source: String =
            ScriptResult.json(of: Array(arguments.values)).map {
                "return (async function(\(arguments.keys.joined(separator: ", "))) {\(body)\n})(...JSON.parse(\(JSONValue.string($0).text)))"
            } ?? "throw new TypeError('An argument is of a type that JSON cannot hold')"
        return Script(source, world: world.key, isFunctionBody: true)
    }

    private func run(
        _ script: Script, in frame: WKFrameInfo?, then handler: @escaping @MainActor (Result<Any?, any Error>) -> Void
    ) {
        if frame?.isMainFrame == false { RuntimeLog.unsupported("Running a script in a subframe") }
        scripts.run(script) { value, error in handler(error.map(Result.failure) ?? .success(value)) }
    }

    private func result(of script: Script, in frame: WKFrameInfo?) async throws -> Any? {
        var outcome: Result<Any?, any Error> = .success(nil)
        await withCheckedContinuation { continuation in
            run(script, in: frame) {
                outcome = $0
                continuation.resume()
            }
        }
        return try outcome.get()
    }
}
