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

    private let code: CheckContext.Code
    private var frames: [UInt: [Symbolizer.Frame]] = [:]
    /// The same without the lines of stored properties, as Onion 0.1 had them.
    private var formerFrames: [UInt: [Symbolizer.Frame]] = [:]

    init(code: CheckContext.Code) { self.code = code }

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
            sharpen(calls, in: path, reach: 96, where: Self.isVague)
            for call in calls { formerFrames[call.address] = frames[call.address] }
            // An initializer has the line of each stored property, and then none for a plain `UILabel()`.
            sharpen(calls, in: path, reach: 512) { $0.isInitializer && $0.line == 0 }
        }
    }

    /// A change in place, such as `insets.top = 44`, ends in a call that has no line of its own. The code before it has.
    ///
    /// - Parameter reach: How many bytes back to look.
    private mutating func sharpen(
        _ calls: [(address: UInt, offset: UInt)], in path: String, reach: UInt,
        where isVague: (Symbolizer.Frame) -> Bool
    ) {
        let calls = calls.filter { frames[$0.address]?.first.map(isVague) == true }
        guard !calls.isEmpty else { return }
        let steps = Array(stride(from: UInt(4), through: reach, by: 4))
        let earlier = Symbolizer.frames(at: calls.flatMap { call in steps.map { call.offset &- $0 } }, in: path)
        for (index, call) in calls.enumerated() {
            let function = frames[call.address]?.first?.function
            let found = earlier.dropFirst(index * steps.count).prefix(steps.count).first {
                $0.first.map { $0.function == function && !isVague($0) } == true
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

    /// A view that a stored property gets from a function is at the property, since other properties call the same
    /// function. `factory` is then the line in that.
    func place(of site: Site) -> (place: Finding.Place, factory: Finding.Place?)? {
        if case .line(let file, let line) = site { return (Finding.Place(file: file, line: line), nil) }
        let stack = Self.stack(of: site, in: frames).drop { $0.map(Self.isApps) != true }
        guard let innermost = stack.first ?? nil else { return nil }
        // Beyond a call from UIKit, such as `viewDidLoad`, no caller asked for this view.
        let callers = stack.prefix { $0?.file.hasPrefix(Self.ownSources) == false }.compactMap(\.self).filter(
            Self.isApps)
        guard case .making = site, innermost.isPlainFunction,
            let caller = callers.first(where: { !$0.isPlainFunction }),
            caller.mayInitializeProperty,
            SourceLine.text(ofLine: caller.line, in: caller.file)?.contains(/\b(?:let|var) [^=]+=/) == true
        else { return (innermost.place, nil) }
        return (caller.place, innermost.place)
    }

    /// Where Onion 0.1 placed a site.
    func formerPlace(of site: Site) -> Finding.Place? {
        if case .line(let file, let line) = site { return Finding.Place(file: file, line: line) }
        return Self.stack(of: site, in: formerFrames).compactMap(\.self).first(where: Self.isApps)?.place
    }

    /// Innermost first. A frame outside the app's code is nil.
    private static func stack(of site: Site, in frames: [UInt: [Symbolizer.Frame]]) -> ArraySlice<Symbolizer.Frame?> {
        let stack: [Symbolizer.Frame?] = site.addresses.flatMap { frames[$0]?.map(Optional.some) ?? [nil] }
        guard case .making(_, isAppClass: true) = site,
            let own = stack.firstIndex(where: { $0?.isAllocatingInitializer == true })
        else { return stack[...] }
        return stack[(own + 1)...]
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
