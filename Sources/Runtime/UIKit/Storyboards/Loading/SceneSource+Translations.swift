import OnionDocuments

extension SceneSource {
    private static let translatedKeys: [String] = [
        "text", "title", "placeholder", "prompt", "headerTitle", "footerTitle",
    ]

    /// An element with its texts from the strings table of the document's name, whose keys are like `a1b-2c-d3e.text`.
    func translated(_ element: Element) -> Element {
        let isDoubling = LanguageChoice.current.doublesStrings
        guard translations != nil || isDoubling, let id = element.id else { return element }
        func text(_ key: String, or own: String?) -> String? {
            translations?.text(forKey: "\(id).\(key)") ?? (isDoubling ? own?.doubled : own)
        }
        var element = element
        for key in Self.translatedKeys where element.child(key: key)?.holdsText != true {
            element.attributes[key] = text(key, or: element[key])
        }
        for (index, child) in element.children.enumerated() {
            if child.name == "segments" {
                for (number, segment) in child.children.enumerated() {
                    element.children[index].children[number].attributes["title"] =
                        text("segmentTitles[\(number)]", or: segment["title"])
                }
            } else if let key = child.key, child.holdsText {
                element.children[index].text = text(key, or: child.text) ?? ""
            } else if let key = child.key, child.id == nil {
                let name = child.name == "state" ? "\(key)Title" : "\(key).title"
                element.children[index].attributes["title"] = text(name, or: child["title"])
            }
        }
        return element
    }
}

extension Element {
    /// A text of several lines is an element of its own.
    fileprivate var holdsText: Bool { name == "string" || name == "mutableString" }
}
