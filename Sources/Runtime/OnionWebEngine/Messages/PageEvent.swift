import Foundation

/// What the engine tells an app of one page. Lengths are in points.
package enum PageEvent: Codable, Sendable {
    case state(PageState)
    case navigation(Int?, NavigationStep)
    /// The page waits for an `answer` with this number.
    case question(Int, Question)
    case message(ScriptMessage)
    case newWindow(NavigationAction)
    case result(Int, ScriptResult)
    case frame(Frame)
    case survey(IdleUpdate)
    /// The `type` or `inputmode` of the field that has the focus. Nil when none has.
    case editing(String?)
    case settled(Int)
    case cookies([Cookie])
    case blocked(host: String)
    case unsupported(String)
    case crashed
    /// The engine cannot run, and says why. This concerns all its pages.
    case unavailable(String)
}

package struct PageState: Codable, Equatable, Sendable {
    package struct Entry: Codable, Equatable, Sendable {
        package let id: Int
        package let address: String
        package let initialAddress: String
        package let title: String?
    }

    /// The number of the last `navigate` that this takes into account.
    package var navigation: Int = 0
    package var address: String?
    package var title: String? = ""
    package var progress: Double = 0
    package var isLoading: Bool = false
    package var back: [Entry] = []
    package var current: Entry?
    package var forward: [Entry] = []

    package init() {}
}

package enum NavigationStep: Codable, Sendable {
    case started, redirected, committed, finished
    case failed(LoadFailure)
}

/// The contents of a `GError`.
package struct LoadFailure: Codable, Sendable {
    package let domain: String
    package let code: Int
    package let message: String
    package var address: String = ""
}

package enum Question: Codable, Sendable {
    case action(NavigationAction)
    case response(NavigationResponse)
    case message(ScriptMessage)
    /// A request in a scheme of the app's own.
    case resource(address: String, method: String, headers: [String: String])
    case alert(String)
    case confirm(String)
    case prompt(String, defaultText: String?)
    /// The options of a `<select>`.
    case choice([String])
}

package struct NavigationAction: Codable, Sendable {
    package enum Target: Codable, Sendable { case mainFrame, subframe, newWindow }

    package let address: String
    package let method: String
    package let headers: [String: String]
    /// WebKit's number for the cause: a link, a form, the history, a reload, a form sent again, or another.
    package let cause: Int
    package var target: Target
}

package struct NavigationResponse: Codable, Sendable {
    package let address: String
    /// 0 if it did not come by HTTP.
    package let status: Int
    package let headers: [String: String]
    package let mimeType: String?
    package let length: Int
    package let isForMainFrame: Bool
    package let canBeShown: Bool
}

package struct ScriptMessage: Codable, Sendable {
    package let mailbox: MessageHandlerName
    package let body: ScriptResult
}

package enum ScriptResult: Codable, Sendable {
    case undefined
    case json(String)
    /// NaN or an infinity, which JSON cannot represent.
    case nonFinite(String)
    case date(Date)
    case unsupportedType
    case exception(String)
}
