#if os(Linux)
    import Foundation
    import OnionFoundation

    extension SnapshotFile {
        static var isUnderOnionTest: Bool { TestSession.isRunning }

        /// Under `onion test`, tests work on a copy of the folder.
        static func standIn(for folder: URL) -> URL { SnapshotFolder.standIn(for: folder) }
    }
#endif
