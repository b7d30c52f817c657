import Foundation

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
