import OnionWebEngine

/// The scripts that an app adds to its pages, and the objects that take their messages.
@preconcurrency @MainActor
open class WKUserContentController: NSObject {
    open private(set) var userScripts: [WKUserScript] = [] { didSet { didChange() } }

    /// Retained, as on iOS: a view controller that adds itself creates a retain cycle until it is removed again.
    private var handlers: [(mailbox: MessageHandlerName, object: AnyObject)] = [] { didSet { didChange() } }

    private(set) final var ruleLists: [WKContentRuleList] = [] { didSet { didChange() } }

    final var mailboxes: [MessageHandlerName] { handlers.map(\.mailbox) }

    public override init() { super.init() }

    open func addUserScript(_ userScript: WKUserScript) { userScripts.append(userScript) }
    open func removeAllUserScripts() { userScripts = [] }
    open func remove(_ contentRuleList: WKContentRuleList) {
        ruleLists.removeAll { $0.identifier == contentRuleList.identifier }
    }
    open func removeAllContentRuleLists() { ruleLists = [] }

    open func add(_ contentRuleList: WKContentRuleList) {
        ruleLists = ruleLists.filter { $0.identifier != contentRuleList.identifier } + [contentRuleList]
    }

    open func add(_ scriptMessageHandler: any WKScriptMessageHandler, name: String) {
        add(scriptMessageHandler, contentWorld: .page, name: name)
    }

    open func add(_ scriptMessageHandler: any WKScriptMessageHandler, contentWorld world: WKContentWorld, name: String)
    {
        add(scriptMessageHandler, at: MessageHandlerName(name: name, world: world.key, replies: false))
    }

    open func addScriptMessageHandler(
        _ scriptMessageHandlerWithReply: any WKScriptMessageHandlerWithReply, contentWorld: WKContentWorld, name: String
    ) {
        add(scriptMessageHandlerWithReply, at: MessageHandlerName(name: name, world: contentWorld.key, replies: true))
    }

    open func removeScriptMessageHandler(forName name: String) {
        removeScriptMessageHandler(forName: name, contentWorld: .page)
    }

    open func removeScriptMessageHandler(forName name: String, contentWorld: WKContentWorld) {
        handlers.removeAll { $0.mailbox.name == name && $0.mailbox.world == contentWorld.key }
    }

    open func removeAllScriptMessageHandlers(from contentWorld: WKContentWorld) {
        handlers.removeAll { $0.mailbox.world == contentWorld.key }
    }

    open func removeAllScriptMessageHandlers() { handlers = [] }

    final func handler(at mailbox: MessageHandlerName) -> AnyObject? {
        handlers.first { $0.mailbox == mailbox }?.object
    }

    private func add(_ handler: AnyObject, at mailbox: MessageHandlerName) {
        guard !mailboxes.contains(where: { $0.name == mailbox.name && $0.world == mailbox.world }) else {
            RuntimeLog.raise(
                "NSInvalidArgumentException",
                reason: "Attempt to add script message handler with name '\(mailbox.name)' when one already exists.")
        }
        handlers.append((mailbox, handler))
    }

    private func didChange() {
        for page in WebEngine.pages { page.refresh() }
    }
}
