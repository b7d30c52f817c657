import Foundation

// The shorthands for an app's folders. Foundation on Linux has only `homeDirectory` and `temporaryDirectory`.
@available(iOS 16, *)
extension URL {
    public static var applicationSupportDirectory: URL { directory(.applicationSupportDirectory) }
    public static var cachesDirectory: URL { directory(.cachesDirectory) }
    public static var desktopDirectory: URL { directory(.desktopDirectory) }
    public static var documentsDirectory: URL { directory(.documentDirectory) }
    public static var downloadsDirectory: URL { directory(.downloadsDirectory) }
    public static var libraryDirectory: URL { directory(.libraryDirectory) }
    public static var moviesDirectory: URL { directory(.moviesDirectory) }
    public static var musicDirectory: URL { directory(.musicDirectory) }
    public static var picturesDirectory: URL { directory(.picturesDirectory) }
    public static var sharedPublicDirectory: URL { directory(.sharedPublicDirectory) }

    public init(
        for directory: FileManager.SearchPathDirectory, in domain: FileManager.SearchPathDomainMask,
        appropriateFor url: URL? = nil, create shouldCreate: Bool = false
    ) throws {
        self = try FileManager.default.url(for: directory, in: domain, appropriateFor: url, create: shouldCreate)
    }

    /// Outside the app's sandbox, Foundation knows each of these but the Library.
    private static func directory(_ kind: FileManager.SearchPathDirectory) -> URL {
        FileManager.default.urls(for: kind, in: .userDomainMask).first
            ?? homeDirectory.appending(path: "Library", directoryHint: .isDirectory)
    }
}

extension URL {
    /// Every file that the app is given can be read without asking.
    public func startAccessingSecurityScopedResource() -> Bool { isFileURL }
    public func stopAccessingSecurityScopedResource() {}
}
