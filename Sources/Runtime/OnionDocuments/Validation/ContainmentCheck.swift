import Foundation

/// Follows embed and relationship segues, refusing cycles and screens that are too deep or too large.
///
/// Each scene is measured once, so scenes whose embedding grows exponentially are refused without being built.
struct ContainmentCheck {
    private struct Extent {
        var views: Int = 0
        var depth: Int = 0
    }

    private struct Key: Hashable {
        let file: String
        let id: String
    }

    /// Finds other storyboards; without it, references are not followed.
    private let library: DocumentLibrary?
    private var extents: [Key: Extent] = [:]
    private var path: [(key: Key, name: String)] = []

    init(library: DocumentLibrary?) {
        self.library = library
    }

    mutating func run(on scene: Scene, in document: InterfaceDocument) throws(DocumentError) {
        _ = try measure(scene, in: document, enteredBy: (scene.element, document))
    }

    private mutating func measure(
        _ start: Scene, in source: InterfaceDocument, enteredBy entry: (element: Element, document: InterfaceDocument)
    ) throws(DocumentError) -> Extent {
        let (scene, document) = try library?.resolve(start, in: source) ?? (start, source)
        let key = Key(file: document.url.standardizedFileURL.path, id: scene.id)
        if let known = extents[key] { return known }
        if let index = path.firstIndex(where: { $0.key == key }) {
            let names = (path[index...].map(\.name) + [scene.name]).joined(separator: " > ")
            throw entry.document.error(.cycle, at: entry.element, "a controller contains itself: \(names)")
        }
        path.append((key, scene.name))
        defer { path.removeLast() }
        try checkLimits(Extent(depth: path.count), of: scene, at: scene.element, in: document)

        var extent = Extent()
        var pending = [(element: scene.element, depth: 0)]
        while let (element, outer) = pending.popLast() {
            let depth = outer + (element.isView ? 1 : 0)
            extent.views += depth - outer
            extent.depth = max(extent.depth, depth)
            try checkLimits(extent, of: scene, at: element, in: document)
            for segue in element.segues(kind: "embed") + element.segues(kind: "relationship") {
                guard let child = segue["destination"].flatMap(document.scene(id:)) else { continue }
                let inner = try measure(child, in: document, enteredBy: (segue, document))
                extent.views += max(inner.views, 1)
                extent.depth = max(extent.depth, max(depth, 1) + inner.depth)
                try checkLimits(extent, of: scene, at: segue, in: document)
            }
            pending += element.children.reversed().filter { !$0.children.isEmpty || $0.isView }.map { ($0, depth) }
        }
        extents[key] = extent
        return extent
    }

    private func checkLimits(
        _ extent: Extent, of scene: Scene, at element: Element, in document: InterfaceDocument
    ) throws(DocumentError) {
        if extent.depth > DocumentLimits.nesting {
            throw document.error(
                .limit, at: element, "the views are nested deeper than the limit of \(DocumentLimits.nesting)")
        }
        if extent.views > DocumentLimits.viewsInScene {
            throw document.error(
                .limit, at: element, "\(scene.name) has more views than the limit of \(DocumentLimits.viewsInScene)")
        }
    }
}
