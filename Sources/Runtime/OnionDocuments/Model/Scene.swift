import Foundation

/// Something that can be shown alone: a view controller, or a view that is no other view's subview, such as a cell.
package struct Scene: Equatable, Sendable {
    /// The view controller or the view.
    package let element: Element
    /// The element that has this one as a property, such as a cell's table; nil at the top level.
    package let owner: Element?
    /// The top-level objects beside it: gesture recognizers, extra views, placeholders.
    package let siblings: [Element]
    /// A readable name. No two of a document's `scenes` share one. It may hold any character.
    package internal(set) var name: String

    package init(_ element: Element, owner: Element? = nil, siblings: [Element] = [], fallbackName: String) {
        self.element = element
        self.owner = owner
        self.siblings = siblings
        let names = ["storyboardIdentifier", "userLabel", "customClass", "reuseIdentifier", "title"].map(element.string)
        let title = element.child(key: "navigationItem")?.string("title")
        name = (names + [title]).compactMap { $0 }.first { !$0.allSatisfy(\.isWhitespace) } ?? fallbackName
    }

    /// The object id of the view controller or view.
    package var id: String { element.id ?? "" }

    package var storyboardIdentifier: String? { element["storyboardIdentifier"] }

    package var line: Int { element.line }

    /// The view controller's view, if the file has one, or the view itself.
    package var rootView: Element? { element.isController ? element.child(key: "view") : element }

    /// The size at which Interface Builder showed the scene, if the file says.
    package var storedSize: CGSize? {
        rootView?.frame?.size ?? element.size("freeformSize") ?? element.size("customSize")
    }
}
