import Foundation

/// Reads a stored frames snapshot, and migrates it from version 1.
func fuzz(_ input: Data) {
    let lines = String(decoding: input, as: UTF8.self).components(separatedBy: "\n")
    let migrated = FrameTreeMigration(barContainerNames: ["Bar"], listedClasses: []).migrate(lines)
    precondition(migrated.count <= lines.count, "a line was made up")
    for line in migrated.compactMap(FrameTreeLine.init) { _ = line.isAlike(line, tolerance: 0.5) }
}
