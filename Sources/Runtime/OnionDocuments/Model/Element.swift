import Foundation

/// One XML element of a document: an object such as `<label>`, or a value such as `<color key="textColor">`.
package struct Element: Equatable, Sendable {
    package let name: String
    package var attributes: [String: String]
    package var children: [Element]
    /// The characters between the tags, for the elements that hold text.
    package var text: String
    /// The line of the start tag.
    package let line: Int

    package init(
        name: String, attributes: [String: String] = [:], children: [Element] = [], text: String = "", line: Int = 0
    ) {
        self.name = name
        self.attributes = attributes
        self.children = children
        self.text = text
        self.line = line
    }

    package subscript(attribute: String) -> String? { attributes[attribute] }

    /// Interface Builder's object id, unique in the document.
    package var id: String? { attributes["id"] }

    /// The property of its parent that this element is the value of.
    package var key: String? { attributes["key"] }

    /// The value of a property, or nil if it is absent or spelled `<nil>`.
    package func child(key: String) -> Element? {
        children.first { $0.key == key && $0.name != "nil" && $0.name != "variation" }
    }

    package func child(named name: String) -> Element? {
        children.first { $0.name == name }
    }

    /// The members of a list such as `<subviews>` or `<constraints>`.
    package func list(_ name: String) -> [Element] {
        child(named: name)?.children ?? []
    }

    /// Visits this element and all below it, in the file's order.
    package func walk<Failure>(_ visit: (Element) throws(Failure) -> Void) throws(Failure) {
        var pending = [self]
        while let element = pending.popLast() {
            try visit(element)
            pending.append(contentsOf: element.children.reversed())
        }
    }
}

extension Element {
    package var isController: Bool {
        id != nil && (name.hasSuffix("Controller") || isStoryboardReference)
    }

    /// Whether this stands for a view controller of another storyboard.
    package var isStoryboardReference: Bool { name == "viewControllerPlaceholder" }

    /// Some versions of Xcode 8 stored no frames, so a view is known by any of several signs.
    package var isView: Bool {
        id != nil
            && (name == "view" || name.hasSuffix("View") || self["contentMode"] != nil || child(key: "frame") != nil)
    }

    /// How messages refer to the element: `label "Title" (a1b-2c-d3e)`.
    package var summary: String {
        let label = (self["userLabel"] ?? self["customClass"]).map { " \"\($0)\"" } ?? ""
        return name + label + (id.map { " (\($0))" } ?? "")
    }

    /// The segues of a kind, such as `embed`, that start at this object.
    package func segues(kind: String) -> [Element] {
        list("connections").filter { $0.name == "segue" && $0["kind"] == kind }
    }
}
