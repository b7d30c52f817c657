import Foundation
import OnionDocuments

/// A storyboard with one scene for each piece of XML. The first scene's XML starts on line 4.
func storyboard(_ scenes: String..., attributes: String = "", extra: String = "") -> String {
    """
    <?xml version="1.0" encoding="UTF-8"?>
    <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" \(attributes)>\(extra)
    <scenes>\(scenes.map { "<scene><objects>\n\($0)\n</objects></scene>" }.joined())</scenes>
    </document>
    """
}

/// A controller `id` whose view `id-view` holds the given XML, which starts on the next line.
func controller(_ id: String, _ attributes: String = "", view content: String = "") -> String {
    "<viewController id='\(id)' \(attributes)><view key='view' id='\(id)-view'>\n\(content)</view></viewController>"
}

/// The subviews of a view that embeds each of the given controllers.
func embedding(_ destinations: String..., from id: String) -> String {
    let containers = destinations.enumerated().map { index, destination in
        "<containerView id='\(id)-box\(index)'><connections>"
            + "<segue kind='embed' destination='\(destination)' id='\(id)-segue\(index)'/></connections></containerView>"
    }
    return "<subviews>\(containers.joined())</subviews>"
}

func read(_ xml: String) throws(DocumentError) -> InterfaceDocument {
    try InterfaceDocument(xml: xml, url: URL(fileURLWithPath: "/app/Main.storyboard"))
}

/// Reads the bytes from a file, as the command does.
func read(_ data: Data) throws -> InterfaceDocument {
    let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).storyboard")
    try data.write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    return try InterfaceDocument(contentsOf: file)
}

func failure(_ xml: String) -> DocumentError? {
    do { _ = try read(xml) } catch { return error }
    return nil
}

func failure(_ data: Data) -> DocumentError? {
    do { _ = try read(data) } catch { return error as? DocumentError }
    return nil
}

/// Runs `body` with a new folder that holds the given files.
func withFolder(_ files: [String: String], _ body: (URL) throws -> Void) throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("onion \(UUID().uuidString)")
    defer { try? FileManager.default.removeItem(at: folder) }
    for (name, text) in files {
        let url = folder.appendingPathComponent(name)
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: url)
    }
    try body(folder)
}
