import OnionDocuments
@_spi(OnionRuntime) import OnionFoundation
import UIKit

/// What the rules share: where each object came from, and what has been found.
@MainActor
final class Evidence {
    /// Why later rules skip a view and its subviews.
    enum SkipReason: Comparable {
        /// Its frame is known to be wrong, though its constraints can still be checked.
        case frame
        /// A cause has been found for anything that is wrong with its layout.
        case layout
    }

    let circumstances: CheckContext
    var judgesLayout: Bool = true
    private(set) var drafts: [PendingFinding] = []

    private var origins: ObjectTable<AnyObject, StoredOrigin> = ObjectTable()
    private var births: ObjectTable<AnyObject, Site> = ObjectTable()
    private var adoptions: ObjectTable<UIViewController, Site> = ObjectTable()
    private var doubts: ObjectTable<UIView, SkipReason> = ObjectTable()
    private var scenesSeen: Set<[String]> = []
    private var draftsSeen: Set<[AnyHashable]> = []
    private var outletsByDocument: [URL: Set<String>] = [:]
    private var placeholdersByDocument: [URL: Set<String>] = [:]

    /// The call that is under way.
    var currentCall: Site? { circumstances.runsCode ? .call(.here()) : nil }

    init(_ circumstances: CheckContext) { self.circumstances = circumstances }

    func note(_ event: RuntimeEvent) {
        switch event {
        case .loaded(let object, let origin): origins[object] = origin as? StoredOrigin
        case _ where !circumstances.runsCode: break
        case .viewMade(let view): births[view] = .making(.here(), isAppClass: !isUIKits(type(of: view)))
        case .controllerMade(let controller): births[controller] = currentCall
        case .constraintActivated(let constraint) where !constraint.isMadeBySystem: births[constraint] = currentCall
        case .childWasAdded(let child): adoptions[child] = currentCall
        default: break
        }
    }

    func add(_ draft: PendingFinding) {
        if draftsSeen.insert([draft.finding.rule, draft.finding.subject, draft.sites]).inserted {
            drafts.append(draft)
        }
    }

    func isFirstSight(of origin: StoredOrigin) -> Bool {
        scenesSeen.insert([origin.document.url.path, origin.scene.id]).inserted
    }

    // MARK: Origins

    func origin(of object: AnyObject) -> StoredOrigin? { origins[object] }

    /// The call that made a view or a view controller, or that activated a constraint.
    func birth(of object: AnyObject) -> Site? { births[object] }

    /// The `addChild` that gave a view controller its parent.
    func adoption(of child: UIViewController) -> Site? { adoptions[child] }

    /// Where to look for an object, best first.
    func sites(of object: AnyObject) -> [Site] {
        let stored = origins[object].map { $0.site(of: $0.element) }
        let declared = ClassRegistry.declaration(of: type(of: object)).map { Site.line(file: $0.file, line: $0.line) }
        if let view = object as? UIView {
            // UIKit makes a view controller's view on behalf of whoever first asks for it.
            let own = [stored, view.controller == nil ? births[view] : nil, declared].compactMap(\.self)
            return own + (view.nearestController.map(sites) ?? [])
        }
        let parent = (object as? UIViewController)?.parent
        return [declared, stored, births[object]].compactMap(\.self) + (parent.map(sites) ?? [])
    }

    /// The ids in a document that an outlet leads to, from an object whose code is not running.
    func unbuiltOutlets(in origin: StoredOrigin) -> Set<String> {
        if let known = outletsByDocument[origin.document.url] { return known }
        var ids = Set<String>()
        origin.document.root.walk { holder in
            guard holder["customClass"] != nil, !holder.isController || origin.customClass(of: holder) == nil else {
                return
            }
            let outlets = holder.list("connections").filter { $0.name.hasPrefix("outlet") && $0["property"] != "view" }
            ids.formUnion(outlets.compactMap { $0["destination"] })
        }
        outletsByDocument[origin.document.url] = ids
        return ids
    }

    /// The ids of a document's views that have a placeholder for their intrinsic size, or among their constraints.
    func placeholderViews(in origin: StoredOrigin) -> Set<String> {
        if let known = placeholdersByDocument[origin.document.url] { return known }
        var ids = [String?]()
        origin.document.root.walk { holder in
            if holder.attributes.keys.contains(where: { $0.hasPrefix("placeholderIntrinsic") }) {
                ids.append(holder.id)
            }
            for constraint in holder.list("constraints") where constraint.flag("placeholder") == true {
                ids += [constraint["firstItem"] ?? holder.id, constraint["secondItem"]]
            }
        }
        let found = Set(ids.compactMap(\.self))
        placeholdersByDocument[origin.document.url] = found
        return found
    }

    // MARK: Doubts

    func doubt(_ doubt: SkipReason, of view: UIView) { doubts[view] = max(doubt, doubts[view] ?? doubt) }

    func doubts(_ doubt: SkipReason, of view: UIView) -> Bool {
        !doubts.isEmpty && view.ancestry.contains { doubts[$0].map { $0 >= doubt } == true }
    }
}

extension StoredOrigin {
    func site(of element: Element) -> Site { .line(file: document.url.path, line: element.line) }

    /// The scene's element and those beside it.
    var topLevelElements: [Element] { scene.siblings.isEmpty ? [scene.element] : scene.siblings }
}
