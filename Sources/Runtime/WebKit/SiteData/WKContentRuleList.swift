/// Rules that block requests or hide elements.
@preconcurrency @MainActor
open class WKContentRuleList: NSObject {
    open fileprivate(set) var identifier: String! = ""

    fileprivate(set) final var json: String = ""
}

/// Keeps rule lists for as long as the device. It checks their form; the engine compiles one when a page uses it.
@preconcurrency @MainActor
open class WKContentRuleListStore: NSObject {
    public typealias Completion = @MainActor (WKContentRuleList?, (any Error)?) -> Void

    private struct Rule: Decodable {
        struct Trigger: Decodable {
            enum CodingKeys: String, CodingKey { case filter = "url-filter" }
            let filter: String
        }
        struct Action: Decodable { let type: String }

        let trigger: Trigger
        let action: Action
    }

    @PerDevice private static var standard: WKContentRuleListStore? = nil

    private var lists: [String: WKContentRuleList] = [:]

    open class func `default`() -> WKContentRuleListStore! {
        standard = standard ?? WKContentRuleListStore()
        return standard
    }

    open func compileContentRuleList(
        forIdentifier identifier: String!, encodedContentRuleList: String!, completionHandler: Completion!
    ) {
        guard (try? JSONDecoder().decode([Rule].self, from: Data(encodedContentRuleList.utf8)))?.isEmpty == false else {
            return soon { completionHandler(nil, WKError(.contentRuleListStoreCompileFailed)) }
        }
        let list: WKContentRuleList = WKContentRuleList()
        (list.identifier, list.json, lists[identifier]) = (identifier, encodedContentRuleList, list)
        soon { completionHandler(list, nil) }
    }

    open func lookUpContentRuleList(forIdentifier identifier: String!, completionHandler: Completion!) {
        let list: WKContentRuleList? = lists[identifier]
        soon { completionHandler(list, list == nil ? WKError(.contentRuleListStoreLookUpFailed) : nil) }
    }

    open func removeContentRuleList(
        forIdentifier identifier: String!, completionHandler: (@MainActor ((any Error)?) -> Void)!
    ) {
        let isKnown: Bool = lists.removeValue(forKey: identifier) != nil
        soon { completionHandler?(isKnown ? nil : WKError(.contentRuleListStoreRemoveFailed)) }
    }

    open func getAvailableContentRuleListIdentifiers(_ completionHandler: (@MainActor ([String]?) -> Void)!) {
        soon { [self] in completionHandler(lists.keys.sorted()) }
    }

    open func compileContentRuleList(forIdentifier identifier: String!, encodedContentRuleList: String!) async throws
        -> WKContentRuleList?
    {
        try await awaiting {
            compileContentRuleList(
                forIdentifier: identifier, encodedContentRuleList: encodedContentRuleList, completionHandler: $0)
        }
    }

    open func contentRuleList(forIdentifier identifier: String!) async throws -> WKContentRuleList? {
        try await awaiting { lookUpContentRuleList(forIdentifier: identifier, completionHandler: $0) }
    }

    private func awaiting(_ start: (@escaping Completion) -> Void) async throws -> WKContentRuleList? {
        try await withCheckedThrowingContinuation { waiter in
            start { list, error in waiter.resume(with: error.map(Result.failure) ?? .success(list)) }
        }
    }

    private func soon(_ work: @escaping @MainActor () -> Void) {
        AnimationClock.schedule(after: 0, awaited: true) { work() }
    }
}
