import Synchronization

/// What the system, or the app, says about one uniform type identifier.
struct TypeDeclaration: Sendable {
    let identifier: String
    let parents: [String]
    let extensions: [String]
    let mimeType: String?

    private init(_ identifier: String, _ parents: [String], _ extensions: [String] = [], _ mimeType: String? = nil) {
        self.identifier = identifier
        self.parents = parents
        self.extensions = extensions
        self.mimeType = mimeType
    }

    static var all: [TypeDeclaration] { system + declaredByApp.withLock { $0 } }

    static func named(_ identifier: String) -> TypeDeclaration? {
        all.first { $0.identifier.lowercased() == identifier.lowercased() }
    }

    static func declare(_ identifier: String, parent: String) {
        guard named(identifier) == nil, identifier != parent else { return }
        declaredByApp.withLock { $0.append(TypeDeclaration(identifier, [parent])) }
    }

    private static let declaredByApp: Mutex<[TypeDeclaration]> = Mutex([])

    private static let system: [TypeDeclaration] = [
        .init("public.item", []),
        .init("public.content", []),
        .init("public.composite-content", ["public.content"]),
        .init("public.data", ["public.item"]),
        .init("public.directory", ["public.item"]),
        .init("public.folder", ["public.directory"]),
        .init("com.apple.package", ["public.directory"]),
        .init("public.url", ["public.data"]),
        .init("public.file-url", ["public.url"]),
        .init("public.text", ["public.data", "public.content"]),
        .init("public.plain-text", ["public.text"], ["txt", "text"], "text/plain"),
        .init("public.utf8-plain-text", ["public.plain-text"]),
        .init("public.comma-separated-values-text", ["public.text"], ["csv"], "text/csv"),
        .init("public.rtf", ["public.text"], ["rtf"], "text/rtf"),
        .init("public.html", ["public.text"], ["html", "htm"], "text/html"),
        .init("public.xml", ["public.text"], ["xml"], "application/xml"),
        .init("public.json", ["public.text"], ["json"], "application/json"),
        .init("public.yaml", ["public.text"], ["yml", "yaml"], "application/x-yaml"),
        .init("public.vcard", ["public.text"], ["vcf", "vcard"], "text/vcard"),
        .init("com.apple.property-list", ["public.data"], ["plist"]),
        .init("com.adobe.pdf", ["public.data", "public.composite-content"], ["pdf"], "application/pdf"),
        .init(
            "org.idpf.epub-container", ["public.data", "public.composite-content"], ["epub"], "application/epub+zip"),
        .init("public.image", ["public.data", "public.content"]),
        .init("public.jpeg", ["public.image"], ["jpeg", "jpg"], "image/jpeg"),
        .init("public.png", ["public.image"], ["png"], "image/png"),
        .init("com.compuserve.gif", ["public.image"], ["gif"], "image/gif"),
        .init("public.tiff", ["public.image"], ["tiff", "tif"], "image/tiff"),
        .init("com.microsoft.bmp", ["public.image"], ["bmp"], "image/bmp"),
        .init("public.heic", ["public.image"], ["heic"], "image/heic"),
        .init("org.webmproject.webp", ["public.image"], ["webp"], "image/webp"),
        .init("public.svg-image", ["public.image"], ["svg"], "image/svg+xml"),
        .init("public.audiovisual-content", ["public.data", "public.content"]),
        .init("public.movie", ["public.audiovisual-content"]),
        .init("public.video", ["public.movie"]),
        .init("com.apple.quicktime-movie", ["public.movie"], ["mov", "qt"], "video/quicktime"),
        .init("public.mpeg-4", ["public.movie"], ["mp4"], "video/mp4"),
        .init("public.audio", ["public.audiovisual-content"]),
        .init("public.mp3", ["public.audio"], ["mp3"], "audio/mpeg"),
        .init("public.mpeg-4-audio", ["public.audio"], ["m4a"], "audio/mp4"),
        .init("com.microsoft.waveform-audio", ["public.audio"], ["wav"], "audio/vnd.wave"),
        .init("public.archive", []),
        .init("public.zip-archive", ["public.data", "public.archive"], ["zip"], "application/zip"),
        .init("org.gnu.gnu-zip-archive", ["public.data", "public.archive"], ["gz", "gzip"], "application/x-gzip"),
    ]
}
