/// Refuses constraints, embed segues and relationship segues that refer to a missing object.
///
/// An outlet or a variation that names a deleted object does no harm to a picture, and is let through.
struct ReferenceCheck {
    private let objects: [String: Element]
    /// For each view and guide, its place in a depth-first numbering, and the last number below it.
    private var spans: [String: ClosedRange<Int>] = [:]
    private var count: Int = 0

    static func run(on root: Element, objects: [String: Element]) throws(UnlocatedError) {
        var check = ReferenceCheck(objects: objects)
        check.number(root)
        try root.walk(check.check)
    }

    private init(objects: [String: Element]) {
        self.objects = objects
    }

    private mutating func number(_ element: Element) {
        count += 1
        let first = count
        // The top and bottom layout guides are siblings of a view controller's view in the file, but belong to that
        // view.
        let guides = element.list("layoutGuides")
        for var child in element.children where child.name != "layoutGuides" {
            if child.key == "view" { child.children += guides }
            number(child)
        }
        if let id = element.id { spans[id] = first...count }
    }

    private func check(_ holder: Element) throws(UnlocatedError) {
        for element in holder.list("constraints") {
            let constraint = try StoredConstraint(checking: element, heldBy: holder.id ?? "")
            for item in [constraint.first.item, constraint.second?.item].compactMap({ $0 }) {
                try check(item, of: element, heldBy: holder)
            }
        }
        for segue in holder.segues(kind: "embed") + holder.segues(kind: "relationship") {
            guard let id = segue["destination"] else {
                throw UnlocatedError(.missingObject, line: segue.line, "\(segue.summary) has no destination")
            }
            guard objects[id]?.isController != true else { continue }
            throw UnlocatedError(
                .missingObject, line: segue.line,
                "\(segue.summary) leads to \(id), which is not a view controller in this file")
        }
    }

    private func check(_ item: String, of constraint: Element, heldBy holder: Element) throws(UnlocatedError) {
        guard let object = objects[item], object.isView || object.name.hasSuffix("LayoutGuide") else {
            throw UnlocatedError(
                .missingObject, line: constraint.line,
                "\(constraint.summary) refers to \(item), which is not a view or layout guide in this file")
        }
        guard let place = spans[item], let span = holder.id.flatMap({ spans[$0] }), span.contains(place.lowerBound)
        else {
            throw UnlocatedError(
                .badConstraint, line: constraint.line,
                "\(constraint.summary) refers to \(object.summary), which is not inside \(holder.summary)")
        }
    }
}
