import Foundation
import OnionDocuments
import OnionFormats
import OnionHost
import OnionSimulator

/// The views in a picture, which `render` keeps in `views/` so that `diff` can name those that moved.
struct StoredViews: Decodable {
    struct View: Decodable {
        /// The index of the view that it lies in.
        let parent: Int?
        let `class`: String
        let identifier: String?
        let text: String?
        let controller: String?
        /// The x, y, width and height on the screen.
        let frame: [Double]
    }

    private static let version: Int = 1

    private let version: Int
    let views: [View]

    /// With and without guides, a screen has the same views.
    static func file(for picture: URL) -> URL {
        let stem = picture.deletingPathExtension().lastPathComponent.replacing(/\.guides(?=$|\.bare$)/, with: "")
        return picture.deletingLastPathComponent().appending(path: "views/\(stem).json")
    }

    var data: Data {
        let list = views.map { view -> JSONValue in
            [
                "parent": view.parent.map { JSONValue($0) }, "class": .string(view.class),
                "identifier": view.identifier.map(JSONValue.string),
                "text": view.text.map(JSONValue.string), "controller": view.controller.map(JSONValue.string),
                "frame": .array(view.frame.map(JSONValue.number)),
            ]
        }
        return Data((["version": JSONValue(version), "views": .array(list)] as JSONValue).text.utf8)
    }
}

extension StoredViews {
    @MainActor
    init(_ screen: ShownScreen) {
        version = Self.version
        views = screen.elements.map { element in
            let frame = element.frame
            return View(
                parent: element.parent, class: element.className, identifier: element.identifier,
                text: element.texts?.joined(separator: ": "),
                controller: element.controller,
                frame: [frame.minX, frame.minY, frame.width, frame.height].map { Double($0).roundedForReport })
        }
    }

    /// Nil if there is no such file, as in a folder that an earlier release wrote.
    init?(besides picture: String) throws {
        let file = Self.file(for: URL(typedPath: picture))
        guard file.path.fileExists else { return nil }
        let document = try JSONDocument(contentsOf: file)
        self = try document.decode(StoredViews.self)
        guard version == Self.version else {
            throw document.error(at: ["version"], "the version must be \(Self.version)")
        }
        guard views.enumerated().allSatisfy({ $1.frame.count == 4 && (-1..<$0).contains($1.parent ?? -1) }) else {
            throw document.error(
                at: ["views"], "each view needs a frame of four numbers, and must come after its parent")
        }
    }
}
