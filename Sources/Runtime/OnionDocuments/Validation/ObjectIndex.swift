/// Indexes a document's objects by id, refusing an id that is used twice.
enum ObjectIndex {
    static func make(for root: Element) throws(UnlocatedError) -> [String: Element] {
        var objects: [String: Element] = [:]
        for section in root.children where section.name == "scenes" || section.name == "objects" {
            try section.walk { element throws(UnlocatedError) in
                guard let id = element.id, let earlier = objects.updateValue(element, forKey: id) else { return }
                throw UnlocatedError(
                    .duplicateID, line: element.line,
                    "the id \(id) is used twice: by this \(element.name), and by the \(earlier.name) on line "
                        + "\(earlier.line)")
            }
        }
        return objects
    }
}
