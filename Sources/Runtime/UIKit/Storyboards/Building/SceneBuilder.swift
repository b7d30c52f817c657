import OnionDocuments

/// One instantiation of a scene's views: it makes them, then ties them together by id.
@MainActor
final class SceneBuilder {
    let source: SceneSource
    /// The views, guides and constraints made so far, by id.
    private(set) var objects: [String: AnyObject] = [:]

    private var views: [(view: UIView, element: Element, properties: [Property])] = []

    init(source: SceneSource) {
        self.source = source
    }

    /// Makes a view with its properties and subviews. Its constraints wait for `finish`.
    func makeView(_ element: Element) -> UIView {
        let kind = ViewKind.of(element)
        let stored = StoredObject(element: element, source: source)
        let frame = element.frame ?? CGRect(origin: .zero, size: element.size("customSize") ?? .zero)
        let view: UIView
        if let type = source.customClass(of: element, UIView.self) ?? source.standIn(for: kind) {
            let make: (NSCoder) -> UIView? = { type.init(coder: $0) }
            view = source.decode(element, with: make) { [self] (view: UIView) in
                view.frame = frame
                fill(view, as: kind, from: stored)
            }
        } else {
            view = kind.make(frame, stored)
            if let shortcoming = kind.shortcoming {
                source.warn(at: element, "\(kind.className) is not supported yet; \(element.summary) \(shortcoming)")
            }
            fill(view, as: kind, from: stored)
        }
        RuntimeAttributes.apply(to: view, from: stored)
        return view
    }

    private func fill(_ view: UIView, as kind: ViewKind, from stored: StoredObject) {
        let element = stored.element
        view.documentID = element.id
        view.documentClassName = element["customClass"] ?? kind.className
        let properties = Property.apply(kind.properties, to: view, from: stored)
        register(view, as: element)
        registerGuides(of: view, in: element)
        views.append((view, element, properties))

        kind.addContents(view, stored, self)
        for child in element.list("subviews") { view.addStoredSubview(makeView(child)) }
    }

    /// Makes a view that its owner places by frame, such as a view controller's view or a cell.
    func makeRootView(_ element: Element) -> UIView {
        let view = makeView(element)
        view.translatesAutoresizingMaskIntoConstraints = true
        return view
    }

    /// Gives a view that its owner has made, such as an effect view's content, what the file stores for it.
    func fill(_ view: UIView, from element: Element) {
        view.documentID = element.id
        let stored = StoredObject(element: element, source: source)
        let properties = Property.apply(ViewKind.view.properties, to: view, from: stored)
        register(view, as: element)
        registerGuides(of: view, in: element)
        views.append((view, element, properties))
        for child in element.list("subviews") { view.addStoredSubview(makeView(child)) }
    }

    func register(_ object: AnyObject, as element: Element) {
        if let id = element.id { objects[id] = object }
        source.wiring.add(object, as: element, from: source)
    }

    /// Installs the constraints of all views made, and applies their variations now and whenever `root`'s traits change.
    /// Unless they are part of something larger, the views are then connected and awakened.
    func finish(root: UIView, traits: UITraitCollection) {
        defer { source.wiring.finishPart() }
        let variations = SceneVariations(source: source)
        for (view, element, properties) in views {
            variations.add(view, element: element, properties: properties, objects: objects)
            for stored in element.list("constraints") {
                guard let constraint = makeConstraint(stored, heldBy: element, in: view) else { continue }
                register(constraint, as: stored)
                view.addConstraint(constraint)
                variations.add(constraint, element: stored, holder: view, holderElement: element)
            }
        }
        guard variations.isNeeded else { return }
        variations.apply(traits)
        root.traitsDidChange = { [unowned root] in variations.apply(root.traitCollection) }
    }

    /// The embed segues of the container views that were made. The canvas shows no children.
    var embeds: [Element] { source.options.canvas ? [] : views.flatMap { $0.element.segues(kind: "embed") } }

    private func makeConstraint(_ element: Element, heldBy holder: Element, in view: UIView) -> NSLayoutConstraint? {
        guard source.options.canvas || element.flag("placeholder") != true,
            let stored = StoredConstraint(element, heldBy: holder.id ?? "")
        else { return nil }
        guard let constraint = NSLayoutConstraint.make(stored, objects: objects, in: view) else {
            source.warn(at: element, "\(element.summary) refers to a view that is not shown, and is left out")
            return nil
        }
        if source.customClass(of: element, NSLayoutConstraint.self) != nil {
            RuntimeLog.unsupported("A constraint of a custom class in a document")
        }
        constraint.identifier = element["identifier"]
        constraint.documentID = element.id
        return constraint
    }

    private func registerGuides(of view: UIView, in element: Element) {
        for child in element.children where child.name.hasSuffix("LayoutGuide") {
            guard let guide = Self.guides[child.key ?? ""]?(view) else { continue }
            guide.documentID = child.id
            register(guide, as: child)
        }
    }

    private static let guides: [String: (UIView) -> UILayoutGuide?] = [
        "safeArea": { $0.safeAreaLayoutGuide },
        "layoutMargins": { $0.layoutMarginsGuide },
        "keyboard": { $0.keyboardLayoutGuide },
        "contentLayoutGuide": { ($0 as? UIScrollView)?.contentLayoutGuide },
        "frameLayoutGuide": { ($0 as? UIScrollView)?.frameLayoutGuide },
    ]
}

extension UIView {
    /// Adds a subview in the way that a document means it: a stack view arranges all of its own.
    func addStoredSubview(_ subview: UIView, after previous: UIView?) {
        if let stack = self as? UIStackView {
            let index = previous.flatMap(stack.arrangedSubviews.firstIndex).map { $0 + 1 } ?? 0
            stack.insertArrangedSubview(subview, at: index)
        } else if let previous {
            insertSubview(subview, aboveSubview: previous)
        } else {
            insertSubview(subview, at: 0)
        }
    }

    fileprivate func addStoredSubview(_ subview: UIView) {
        if let stack = self as? UIStackView { stack.addArrangedSubview(subview) } else { addSubview(subview) }
    }
}
