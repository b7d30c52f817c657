import UIKit

/// Finds the app's own lines in call stacks.
struct SourceLocator {
    /// Onion's own sources, which a test program has line tables for too.
    private static let ownSources: String =
        (0..<4).reduce(URL(fileURLWithPath: #filePath)) { url, _ in
            url.deletingLastPathComponent()
        }.path + "/"

    /// On Linux the handle lies somewhere in the image, and not at its base.
    private static let ownImage: LoadedImage? = LoadedImage(containing: UInt(bitPattern: #dsohandle))

    private let code: Circumstances.Code
    private var frames: [UInt: [Symbolizer.Frame]] = [:]

    init(code: Circumstances.Code) { self.code = code }

    /// Looks all the addresses up at once, since each look-up starts a program.
    mutating func prepare(for sites: [Site]) {
        var wanted: [String: [(address: UInt, offset: UInt)]] = [:]
        for address in Set(sites.flatMap(\.addresses)) {
            guard let image = LoadedImage(containing: address), let path = path(ofAppIn: image) else { continue }
            // A return address may already belong to the next line.
            wanted[path, default: []].append((address, address - 1 - image.base))
        }
        for (path, calls) in wanted {
            for (call, found) in zip(calls, Symbolizer.frames(at: calls.map(\.offset), in: path)) {
                frames[call.address] = found
            }
            sharpen(calls.filter { frames[$0.address]?.first.map(Self.isVague) == true }, in: path)
        }
    }

    /// A change in place, such as `insets.top = 44`, ends in a call that has no line of its own. The code before it has.
    private mutating func sharpen(_ calls: [(address: UInt, offset: UInt)], in path: String) {
        guard !calls.isEmpty else { return }
        let steps = Array(stride(from: UInt(4), through: 96, by: 4))
        let earlier = Symbolizer.frames(at: calls.flatMap { call in steps.map { call.offset &- $0 } }, in: path)
        for (index, call) in calls.enumerated() {
            let function = frames[call.address]?.first?.function
            let found = earlier.dropFirst(index * steps.count).prefix(steps.count).first {
                $0.first.map { $0.function == function && !Self.isVague($0) } == true
            }
            frames[call.address] = found ?? frames[call.address]
        }
    }

    /// Whether the frame is of a function or a closure, and yet at no line or at a closing brace.
    private static func isVague(_ frame: Symbolizer.Frame) -> Bool {
        guard frame.function.hasSuffix("F") || frame.function.hasSuffix("_") else { return false }
        guard isApps(frame) else { return frame.line == 0 }
        return SourceLine.text(ofLine: frame.line, in: frame.file) == "}"
    }

    func place(of site: Site) -> (file: String, line: Int)? {
        var stack = site.addresses.flatMap { frames[$0] ?? [] }[...]
        switch site {
        case .line(let file, let line): return (file, line)
        case .making: stack = stack.firstIndex(where: \.isAllocatingInitializer).map { stack[($0 + 1)...] } ?? stack
        case .call: break
        }
        return stack.first(where: Self.isApps).map { (URL(fileURLWithPath: $0.file).standardized.path, $0.line) }
    }

    /// Thunks, the standard library and the entries for `--screen` name files that are not there.
    private static func isApps(_ frame: Symbolizer.Frame) -> Bool {
        frame.line > 0 && frame.file.hasSuffix(".swift") && !frame.file.hasPrefix(ownSources)
            && FileManager.default.fileExists(atPath: frame.file)
    }

    private func path(ofAppIn image: LoadedImage) -> String? {
        switch code {
        case .libraries(let paths): paths.contains(image.path) ? image.path : nil
        case .program: image.base == Self.ownImage?.base ? "/proc/\(getpid())/exe" : nil
        }
    }
}
