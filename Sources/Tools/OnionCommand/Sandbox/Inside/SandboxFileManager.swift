import Foundation

/// Answers with the folders of an iOS app, where Foundation on Linux has a desktop's, and no Library at all.
///
/// `url(for:in:appropriateFor:create:)` and `NSSearchPathForDirectoriesInDomains` ask this method too.
final class SandboxFileManager: FileManager, @unchecked Sendable {
    private static let folders: [SearchPathDirectory: String] = [
        .documentDirectory: "Documents", .libraryDirectory: "Library", .allLibrariesDirectory: "Library",
        .cachesDirectory: "Library/Caches", .applicationSupportDirectory: "Library/Application Support",
        .autosavedInformationDirectory: "Library/Autosave Information",
        .documentationDirectory: "Library/Documentation", .applicationDirectory: "Applications",
        .desktopDirectory: "Desktop", .downloadsDirectory: "Downloads", .moviesDirectory: "Movies",
        .musicDirectory: "Music", .picturesDirectory: "Pictures", .sharedPublicDirectory: "Public",
    ]

    static func install() {
        MethodReplacement.replace(
            "$s20FoundationEssentials11FileManagerC4urls3for2inSayAA3URLVGAC19SearchPathDirectoryO_AC0iJ10DomainMaskVtF",
            in: FileManager.self, withOverrideIn: SandboxFileManager.self)
    }

    /// The other domains are the machine's own folders, which are none of the app's business.
    override func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
        guard domainMask.contains(.userDomainMask), let folder = SandboxFileManager.folders[directory] else {
            return []
        }
        return [URL(fileURLWithPath: NSHomeDirectory().child(folder), isDirectory: true)]
    }
}
