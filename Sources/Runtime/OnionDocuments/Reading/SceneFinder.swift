import Foundation

/// Collects and names the scenes of a document.
struct SceneFinder {
    /// The scenes that are shown when none is asked for.
    private(set) var listed: [Scene] = []
    /// Every scene, by the ids of its view controller and its root view.
    private(set) var byID: [String: Scene] = [:]

    private var nameCounts: [String: Int] = [:]

    init(root: Element, documentName: String) {
        for objects in root.list("scenes").map({ $0.list("objects") }) {
            add(objects, lists: { $0.isController && !$0.isStoryboardReference }, name: Self.kindName)
        }
        add(root.list("objects"), lists: { _ in true }, name: { _ in documentName })
    }

    private mutating func add(_ objects: [Element], lists: (Element) -> Bool, name: (Element) -> String) {
        for element in objects {
            if element.isController || element.isView {
                var scene = Scene(element, siblings: objects, fallbackName: name(element))
                if lists(element) {
                    scene.name = unique(scene.name)
                    listed.append(scene)
                }
                for id in [scene.id, scene.rootView?.id].compactMap({ $0 }) { byID[id] = scene }
            }
            element.walk { addLoneViews(of: $0) }
        }
    }

    /// Adds the views that an object holds in another way than as subviews: cells, headers, bar items' views.
    private mutating func addLoneViews(of owner: Element) {
        guard owner.id != nil else { return }
        let cells = owner.list("prototypes") + owner.list("cells") + owner.list("sections").flatMap { $0.list("cells") }
        let keyed = owner.children.filter { $0.key != nil && $0.key != "contentView" }
        for view in cells + keyed where view.isView {
            guard let id = view.id, byID[id] == nil else { continue }
            byID[id] = Scene(view, owner: owner, fallbackName: Self.kindName(view))
        }
    }

    private mutating func unique(_ name: String) -> String {
        let count = nameCounts[name, default: 0] + 1
        nameCounts[name] = count
        return count == 1 ? name : unique("\(name)-\(count)")
    }

    private static func kindName(_ element: Element) -> String {
        element.name.prefix(1).uppercased() + element.name.dropFirst()
    }
}
