import OnionDrawing
import Synchronization

/// The fonts in an app's bundle that are listed under `UIAppFonts`.
enum AppFonts {
    private static let loaded: Mutex<[(file: URL, face: FontFile.Face)]> = Mutex([])

    static var faces: [FontFile.Face] { loaded.withLock { $0.map(\.face) } }

    static func add(fileNamed name: String, in bundle: Bundle) {
        let file = (bundle.resourceURL ?? bundle.bundleURL).appendingPathComponent(name).resolvingSymlinksInPath()
        guard !loaded.withLock({ $0.contains { $0.file == file } }) else { return }
        let faces = FontFile.load(path: file.path)
        if faces.isEmpty { RuntimeLog.warn("Info.plist lists the font \(name), which is missing or is not a font") }
        loaded.withLock { $0 += faces.map { (file, $0) } }
    }

    /// The face with a PostScript or full name, or the most regular one of a family.
    static func face(named name: String) -> FontFile.Face? {
        let (faces, name) = (faces, name.lowercased())
        return faces.first { [$0.name.lowercased(), $0.fullName.lowercased()].contains(name) }
            ?? faces.filter { $0.family.lowercased() == name }.min { $0.irregularity < $1.irregularity }
    }
}
