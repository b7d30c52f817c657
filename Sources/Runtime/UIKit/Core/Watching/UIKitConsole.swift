/// What UIKit logs about an app's mistakes. `onion check` reports each message.
@MainActor
enum UIKitConsole {
    @PerDevice private static var said: Set<String> = []

    static func log(_ message: String, fix: String, about subject: UIResponder?) {
        RuntimeWatch.observer?(.logged(message, fix: fix, about: subject))
        RuntimeLog.warn(message, kind: .console)
    }

    static func logOnce(_ message: String, fix: String, about subject: UIResponder?) {
        if said.insert(message).inserted { log(message, fix: fix, about: subject) }
    }
}
