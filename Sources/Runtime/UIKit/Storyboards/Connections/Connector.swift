import OnionDocuments

/// Makes those connections of one object that have a new object at either end.
@MainActor
struct Connector {
    /// Outlets that Apple's classes have and ours may lack. Any other unknown key is the app's mistake.
    static let applesOutlets: Set<String> = [
        "delegate", "dataSource", "prefetchDataSource", "dragDelegate", "dropDelegate", "pasteDelegate",
        "textDragDelegate", "textDropDelegate", "searchDisplayController", "multipleSelectionBackgroundView", "menu",
    ]

    /// Outlets that take their view out of its superview, and into their owner's views.
    private static let hostingOutlets: Set<String> = [
        "view", "titleView", "customView", "backgroundView", "selectedBackgroundView", "tableHeaderView",
        "tableFooterView", "accessoryView", "editingAccessoryView", "inputView", "inputAccessoryView",
    ]

    let object: AnyObject
    let end: PendingConnections.End
    let wiring: PendingConnections
    let newIDs: Set<String>

    private var isNew: Bool { newIDs.contains(end.element.id ?? "") }

    func connect() {
        let connections = end.element.list("connections")
        for outlet in connections where outlet.name == "outlet" && isDue(outlet) {
            if let value = destination(of: outlet)?.object { set(value, for: outlet) }
        }
        connectCollections(connections.filter { $0.name == "outletCollection" })
        for action in connections where action.name == "action" && isDue(action) { connect(action: action) }
        for segue in connections where segue.name == "segue" && isNew { connect(segue: segue) }
    }

    private func isDue(_ connection: Element) -> Bool { isNew || newIDs.contains(connection["destination"] ?? "") }

    private func destination(of connection: Element) -> PendingConnections.End? {
        wiring.ends[connection["destination"] ?? ""]
    }

    private func connectCollections(_ members: [Element]) {
        var done: Set<String?> = []
        for member in members where isDue(member) && done.insert(member["property"]).inserted {
            let values = members.filter { $0["property"] == member["property"] }.compactMap {
                destination(of: $0)?.object
            }
            if member["property"] == "gestureRecognizers", let view = object as? UIView {
                for case let recognizer as UIGestureRecognizer in values { view.addGestureRecognizer(recognizer) }
            } else if !values.isEmpty {
                set(values, for: member)
            }
        }
    }

    private func set(_ value: Any, for outlet: Element) {
        let key = outlet["property"] ?? ""
        let place = "\(end.document.url.relativePath):\(outlet.line)"
        if !end.isLive, Self.movesView(outlet), !canMove(destination(of: outlet)) {
            // Controllers often name the view that they have already.
            guard key != "view" else { return }
            return RuntimeLog.warn("\(place): the outlet \(key) is not connected: its view cannot stand there")
        }
        do {
            try KeyValueCoding.set(value, forKey: key, of: object)
        } catch {
            guard end.isLive, !end.isStandIn, destination(of: outlet)?.isStandIn != true else { return }
            let isApps = end.element["customClass"] != nil && !Self.applesOutlets.contains(key)
            if case .undefinedKey = error, isApps {
                RuntimeLog.raise("NSUnknownKeyException", reason: "\(error) (\(place))")
            }
            RuntimeLog.warn("\(place): the outlet \(key) is not connected: \(error)")
        }
    }

    /// A file that is shown by itself must not put a view inside itself, or take a view controller's view from its place.
    private func canMove(_ target: PendingConnections.End?) -> Bool {
        guard let target, let view = target.object as? UIView else { return true }
        var isFree = view.controller == nil
        target.element.walk { if Self.movesView($0) || $0["kind"] == "embed" { isFree = false } }
        return isFree
    }

    private static func movesView(_ element: Element) -> Bool {
        element.name == "outlet" && hostingOutlets.contains(element["property"] ?? "")
    }

    private func connect(action: Element) {
        let selector = Selector(action["selector"] ?? "")
        let event = action["eventType"].flatMap { Self.events[$0] }
        if end.document.object(id: action["destination"] ?? "")?["placeholderIdentifier"] == "IBFirstResponder" {
            send(selector, to: nil, for: event)
        } else if let target = destination(of: action), target.isLive, !target.isStandIn, let receiver = target.object {
            send(selector, to: receiver, for: event)
        }
    }

    private func connect(segue: Element) {
        guard !(object is UIViewController), segue["kind"] != "embed" else { return }
        let trigger = wiring.trigger(for: segue)
        let fire = { [weak object] in trigger.fire(sender: object) }
        switch object {
        case let cell as UITableViewCell where segue["trigger"] == "accessoryAction": cell.accessoryAction = fire
        case let cell as UITableViewCell: cell.selectionAction = fire
        case let cell as UICollectionViewCell: cell.selectionAction = fire
        default: send(SegueTrigger.action, to: trigger, for: object is UIButton ? .touchUpInside : .valueChanged)
        }
    }

    private func send(_ action: Selector, to target: AnyObject?, for event: UIControl.Event?) {
        switch object {
        case let control as UIControl: control.addTarget(target, action: action, for: event ?? .primaryActionTriggered)
        case let item as UIBarButtonItem: (item.target, item.action) = (target, action)
        case let recognizer as UIGestureRecognizer: recognizer.addTarget(target ?? UIApplication.shared, action: action)
        default: break
        }
    }

    private static let events: [String: UIControl.Event] = [
        "touchDown": .touchDown, "touchDownRepeat": .touchDownRepeat, "touchDragInside": .touchDragInside,
        "touchDragOutside": .touchDragOutside, "touchDragEnter": .touchDragEnter, "touchDragExit": .touchDragExit,
        "touchUpInside": .touchUpInside, "touchUpOutside": .touchUpOutside, "touchCancel": .touchCancel,
        "valueChanged": .valueChanged, "primaryActionTriggered": .primaryActionTriggered,
        "editingDidBegin": .editingDidBegin, "editingChanged": .editingChanged, "editingDidEnd": .editingDidEnd,
        "editingDidEndOnExit": .editingDidEndOnExit,
    ]
}
