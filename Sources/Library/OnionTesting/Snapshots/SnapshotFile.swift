import Foundation

/// Where one snapshot is kept: `__Snapshots__/<test file>/<test>.<name>.<extension>`, beside the test.
struct SnapshotFile {
    /// File systems take 255 bytes, of which the extension and a temporary suffix need some.
    private static let longestStem: Int = 180

    let url: URL

    init(testFile: String, names: [String], fileExtension: String) {
        let test = URL(fileURLWithPath: testFile, isDirectory: false)
        let folder = test.deletingLastPathComponent().appendingPathComponent("__Snapshots__")
            .appendingPathComponent(test.deletingPathExtension().lastPathComponent)
        url = Self.standIn(for: folder).appendingPathComponent(
            "\(Self.stem(of: names)).\(fileExtension)", isDirectory: false)
    }

    /// How to have snapshots recorded.
    static func advice(toRecord recording: SnapshotRecording) -> String {
        isUnderOnionTest ? "--record" : "\(SnapshotRecording.variable)=\(recording.rawValue)"
    }

    /// Nil if there is none yet.
    func read() throws -> Data? {
        FileManager.default.fileExists(atPath: url.path) ? try Data(contentsOf: url) : nil
    }

    func write(_ data: Data) throws { try Self.write(data, to: url) }

    /// Leaves a file to look at, outside the sources, and returns its path.
    func writeEvidence(_ data: Data, suffix: String) throws -> String {
        let chosen = ProcessInfo.processInfo.environment["ONION_SNAPSHOT_FAILURES"].flatMap { $0.isEmpty ? nil : $0 }
        let folder =
            chosen.map { URL(fileURLWithPath: $0) }
            ?? FileManager.default.temporaryDirectory.appendingPathComponent("onion-snapshots-\(NSUserName())")
        let place = folder.appendingPathComponent(url.deletingLastPathComponent().lastPathComponent)
            .appendingPathComponent("\(url.deletingPathExtension().lastPathComponent).\(suffix)", isDirectory: false)
        try Self.write(data, to: place)
        return place.path
    }

    private static func write(_ data: Data, to url: URL) throws {
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: url, options: .atomic)
    }

    /// Letters and digits of any script, with a hyphen for all else. A long name is cut, and ends in a hash of the whole.
    private static func stem(of names: [String]) -> String {
        let words = names.map { $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.joined(separator: "-") }
        var stem = words.map { $0.isEmpty ? "_" : $0 }.joined(separator: ".")
        guard stem.utf8.count > longestStem else { return stem }
        let hash = stem.utf8.reduce(0x811C_9DC5 as UInt32) { ($0 ^ UInt32($1)) &* 0x0100_0193 }
        while stem.utf8.count > longestStem { stem.removeLast() }
        return "\(stem)-\(String(hash, radix: 16))"
    }
}
