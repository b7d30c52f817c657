import Foundation

/// Evaluates the `#if` conditions that are about the compiler: its version, language mode, features and target.
final class BuildConfiguration {
    private struct Printed: Decodable {
        struct Version: Decodable { let components: [Int] }

        let compilerVersion: Version
        let languageMode: Version
        let attributes: Set<String>
        let features: Set<String>
        let targetArchitectures: Set<String>
        let targetRuntimes: Set<String>
        let targetPointerBitWidth: Int
        let endianness: String
    }

    private let options: [String]?

    /// Asked for only when a condition needs it, as few do. Nil if the compiler cannot be run from here.
    private lazy var printed: Printed? = {
        let compiler = Process()
        let output = Pipe()
        compiler.executableURL = URL(filePath: "/usr/bin/env")
        compiler.arguments = ["swiftc", "-frontend", "-print-static-build-config"] + (options ?? [])
        compiler.standardOutput = output
        compiler.standardError = FileHandle.nullDevice
        guard (try? compiler.run()) != nil, let data = try? output.fileHandleForReading.readToEnd() else { return nil }
        return try? JSONDecoder().decode(Printed.self, from: data)
    }()

    /// - Parameter options: Those that choose the language mode and features. Nil if they are not known.
    init(options: [String]?) {
        self.options = options
    }

    /// The value of `function(argument)`. Nil if it is not known.
    func value(of function: String, _ argument: String) -> Bool? {
        switch function {
        case "compiler": printed.flatMap { Self.compare($0.compilerVersion.components, argument) }
        case "swift" where options != nil: printed.flatMap { Self.compare($0.languageMode.components, argument) }
        case "hasFeature" where options != nil: printed?.features.contains(argument)
        case "hasAttribute": printed?.attributes.contains(argument)
        case "arch": printed?.targetArchitectures.contains(argument)
        case "_runtime": printed?.targetRuntimes.contains(argument)
        case "_endian": printed.map { $0.endianness == argument }
        case "_pointerBitWidth": printed.map { "_\($0.targetPointerBitWidth)" == argument }
        default: nil
        }
    }

    private static func compare(_ version: [Int], _ comparison: String) -> Bool? {
        guard let match = comparison.wholeMatch(of: /(>=|<) ?(\d+(?:\.\d+)*)/) else { return nil }
        let limit = match.2.split(separator: ".").map { Int($0) ?? .max }
        let isOlder = (version + Array(repeating: 0, count: limit.count)).lexicographicallyPrecedes(limit)
        return isOlder == (match.1 == "<")
    }
}
