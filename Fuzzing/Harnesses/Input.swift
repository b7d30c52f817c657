import Foundation
import OnionDocuments

/// Where libFuzzer enters. Each harness declares `fuzz`.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafeRawPointer, _ count: Int) -> CInt {
    let input = Data(bytes: start, count: count)
    MainActor.assumeIsolated { fuzz(input) }
    return 0
}

extension Data {
    /// Saves the input in the current folder, for a reader that takes a path.
    func save(as path: String) -> String {
        do { try write(to: URL(fileURLWithPath: path)) } catch { fatalError("cannot write \(path): \(error)") }
        return path
    }
}

extension Data {
    /// Saves the parts between form feeds as several files, with their folders. A part that is missing is empty.
    func save(asParts paths: [String]) {
        let parts = split(separator: 0x0C, maxSplits: paths.count - 1, omittingEmptySubsequences: false)
        for (path, part) in zip(paths, parts + Array(repeating: Data(), count: paths.count)) {
            let folder = URL(fileURLWithPath: path).deletingLastPathComponent()
            try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            _ = part.save(as: path)
        }
    }

    /// Runs a reader, whose error must name a file, and a line that the input has.
    func expectLocatedError(from read: () throws -> Void) {
        do { try read() } catch {
            guard let error = error as? DocumentError else { fatalError("an error does not name its file: \(error)") }
            precondition((1...count + 1).contains(error.line ?? 1), "the fault lies outside the file")
        }
    }
}
