import Foundation

/// A storyboard or xib, read and checked.
///
/// Reading refuses whatever would make the file's objects impossible to build, so its users meet no dangling id,
/// malformed number or endless embedding.
package struct InterfaceDocument: Sendable {
    package enum Kind: Sendable { case storyboard, xib }

    package let url: URL
    package let kind: Kind
    /// The `<document>` element.
    package let root: Element
    package let canvas: Canvas
    package let resources: Resources
    /// Each view controller of a storyboard, or each top-level view or view controller of a xib, in the file's order.
    package let scenes: [Scene]

    /// Also storyboard references, cells, headers and other views that stand alone.
    private let scenesByID: [String: Scene]
    private let objects: [String: Element]

    package init(contentsOf url: URL) throws(DocumentError) {
        let data = try Data(projectFile: url)
        if data.starts(with: "NIBArchive".utf8) || data.starts(with: "bplist".utf8) {
            throw UnlocatedError(.compiled, "this is a compiled nib; \(SourceFile.compiledAdvice)").located(
                in: url.relativePath)
        }
        try self.init(root: Element(contentsOf: url), url: url)
    }

    /// Reads a document that is in memory. `url` names it in errors, and says where other storyboards are.
    package init(xml: String, url: URL) throws(DocumentError) {
        try self.init(root: ElementParser.parse(TextFile(text: xml, path: url.relativePath)), url: url)
    }

    private init(root: Element, url: URL) throws(DocumentError) {
        self.url = url
        self.root = root
        do {
            kind = try FormatCheck.kind(of: root)
            objects = try ObjectIndex.make(for: root)
            try NumberCheck.run(on: root)
            try ReferenceCheck.run(on: root, objects: objects)
        } catch {
            throw error.located(in: url.relativePath)
        }
        canvas = Canvas(root)
        resources = Resources(root)
        let finder = SceneFinder(root: root, documentName: url.deletingPathExtension().lastPathComponent)
        scenes = finder.listed
        scenesByID = finder.byID
        var check = ContainmentCheck(library: nil)
        for scene in scenes { try check.run(on: scene, in: self) }
    }

    /// The file's name without its extension.
    package var name: String { url.deletingPathExtension().lastPathComponent }

    /// The storyboard's entry point, which may be a reference to another storyboard.
    package var initialScene: Scene? { root["initialViewController"].flatMap(scene(id:)) }

    /// The scene with a storyboard identifier, or with the object id of its view controller or root view.
    package func scene(matching name: String) -> Scene? {
        scene(storyboardIdentifier: name) ?? scene(id: name)
    }

    package func scene(id: String) -> Scene? { scenesByID[id] }

    package func scene(storyboardIdentifier: String) -> Scene? {
        scenesByID.values.filter { $0.storyboardIdentifier == storyboardIdentifier }.min {
            ($0.line, $0.id) < ($1.line, $1.id)
        }
    }

    /// Any object, by its id.
    package func object(id: String) -> Element? { objects[id] }

    /// An error at an element of this document.
    package func error(_ cause: DocumentError.Cause, at element: Element, _ message: String) -> DocumentError {
        DocumentError(file: url.relativePath, line: element.line, cause: cause, message: message)
    }
}
