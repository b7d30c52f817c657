import Foundation

/// Tells an iOS storyboard or xib from other XML.
enum FormatCheck {
    private static let platforms: [String: String] = [
        "MacOSX.Cocoa": "macOS", "AppleTV": "tvOS", "watchKit": "watchOS",
    ]

    static func kind(of root: Element) throws(UnlocatedError) -> InterfaceDocument.Kind {
        let type = root["type"] ?? ""
        if root.name == "archive", type.hasPrefix("com.apple.InterfaceBuilder") {
            throw UnlocatedError(
                .notADocument, line: root.line,
                "this xib is in the format of Xcode 4 or earlier; open and save it in a later Xcode")
        }
        guard root.name == "document" else {
            throw UnlocatedError(
                .notADocument, line: root.line, "this is not a storyboard or xib: its root is <\(root.name)>")
        }
        let runtime = root["targetRuntime"] ?? (type.contains(".Cocoa.") ? "MacOSX.Cocoa" : "iOS")
        guard runtime.hasPrefix("iOS") else {
            let platform = platforms[runtime] ?? runtime
            throw UnlocatedError(
                .otherPlatform, line: root.line, "this file is for \(platform); Onion reads those for iOS")
        }
        if root.child(named: "scenes") != nil || type.contains("Storyboard") { return .storyboard }
        if root.child(named: "objects") != nil { return .xib }
        throw UnlocatedError(
            .notADocument, line: root.line, "this is not a storyboard or xib: it has no scenes or objects")
    }
}
