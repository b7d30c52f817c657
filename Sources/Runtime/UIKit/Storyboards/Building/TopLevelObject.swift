import OnionDocuments
@_spi(OnionRuntime) import OnionFoundation

/// Makes the objects that stand beside a scene's view controller, or at the top of a xib.
@MainActor
enum TopLevelObject {
    private static let recognizers: [String: UIGestureRecognizer.Type] = [
        "gestureRecognizer": UIGestureRecognizer.self,
        "tapGestureRecognizer": UITapGestureRecognizer.self,
        "panGestureRecognizer": UIPanGestureRecognizer.self,
        "swipeGestureRecognizer": UISwipeGestureRecognizer.self,
        "screenEdgePanGestureRecognizer": UIScreenEdgePanGestureRecognizer.self,
        // Interface Builder does spell it so.
        "pongPressGestureRecognizer": UILongPressGestureRecognizer.self,
    ]

    /// Nil for a placeholder, and for an object that cannot be made.
    static func make(_ element: Element, from source: SceneSource) -> AnyObject? {
        let stored = StoredObject(element: element, source: source)
        if let standard = recognizers[element.name] {
            let type = source.customClass(of: element, UIGestureRecognizer.self) ?? standard
            let recognizer = type.makeInstance(target: nil, action: nil)
            Property.apply(Property.gestureRecognizer, to: recognizer, from: stored)
            return stored.announce(recognizer)
        }
        // Without the app's code, nothing would ever show the others.
        guard source.runsAppCode, element.id != nil else { return nil }
        switch element.name {
        case "placeholder", "exit": return nil
        case "barButtonItem": return stored.barButtonItem
        case "tabBarItem": return stored.tabBarItem
        case "navigationItem":
            let item = UINavigationItem()
            stored.configure(item)
            return item
        case "customObject": return makeCustomObject(stored)
        case _ where element.isController: return ControllerBuilder.makeInNib(source)
        case _ where element.isView: return makeView(element, from: source)
        default:
            source.warn(
                at: element, "\(element.presumedClassName) is not supported yet; \(element.summary) is left out")
            return nil
        }
    }

    private static func makeView(_ element: Element, from source: SceneSource) -> UIView {
        let builder = SceneBuilder(source: source)
        let view = builder.makeView(element)
        builder.finish(root: view, traits: UIScreen.main.traitCollection)
        return view
    }

    private static func makeCustomObject(_ stored: StoredObject) -> AnyObject? {
        guard let type = stored.source.customClass(of: stored.element, NSObject.self) else { return nil }
        guard let object = ClassRegistry.instantiate(type) else {
            stored.source.warn(at: stored.element, "\(type) has no init(), so \(stored.element.summary) is left out")
            return nil
        }
        return stored.announce(object)
    }
}
