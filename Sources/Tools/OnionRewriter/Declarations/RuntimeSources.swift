import Foundation

/// The sources of WebKit, UIKit and what is below. A file is parsed only when something in it is asked for.
final class RuntimeSources {
    private let modules: [String]
    private let folder: String
    private var parsed: [String: [TypeDeclaration]] = [:]
    private var found: [String: [TypeDeclaration]] = [:]

    private lazy var texts: [(path: String, bytes: [UInt8])] = modules.flatMap { module in
        let names = (try? FileManager.default.subpathsOfDirectory(atPath: "\(folder)/\(module)")) ?? []
        return names.filter { $0.hasSuffix(".swift") }.sorted().compactMap { name in
            let path = "\(folder)/\(module)/\(name)"
            return FileManager.default.contents(atPath: path).map { (path, Array($0) + [0]) }
        }
    }

    private(set) lazy var optionalRequirements: [Member] =
        declarations(inFilesWith: "// optional\n").filter { $0.kind == .protocol }.flatMap(\.members).filter(
            \.isOptional)

    /// The names of the classes that apps can subclass.
    private(set) lazy var classNames: Set<String> = Set(
        texts.flatMap { $0.bytes.split(separator: UInt8(ascii: "\n")) }.filter { $0.starts(with: "open class ".utf8) }
            .map { String(decoding: $0, as: UTF8.self).identifiers[2] })

    init(folder: String, withWebKit: Bool) {
        modules = ["UIKit", "QuartzCore", "OnionFoundation"] + (withWebKit ? ["WebKit"] : [])
        self.folder = folder
    }

    /// The class or protocol of this name, and its extensions.
    func declarations(named name: String) -> [TypeDeclaration] {
        if let known = found[name] { return known }
        let openings = [
            "class \(name):", "class \(name)<", "class \(name) {", "protocol \(name):", "protocol \(name) {",
            "extension \(name) ", "extension \(name):",
        ]
        var seen: Set<ObjectIdentifier> = []
        let all = openings.flatMap(declarations(inFilesWith:)).filter {
            $0.name == name && seen.insert(ObjectIdentifier($0)).inserted
        }
        found[name] = all
        return all
    }

    /// The public members of this name, in any class.
    func members(named name: String) -> [Member] {
        ["var \(name):", "func \(name)("].flatMap(declarations(inFilesWith:)).flatMap(\.members).filter {
            $0.name == name && $0.isExported
        }
    }

    /// Whether apps can name a top-level type.
    func declaresType(_ name: String) -> Bool {
        AppleNames.isType(name)
            && [
                "open class", "public final class", "public struct", "public enum", "public protocol",
                "public typealias",
            ].contains { kind in
                [":", "<", " "].contains { mentions("\n\(kind) \(name)\($0)") }
            }
    }

    func mentions(_ text: String) -> Bool {
        texts.contains { Self.text($0.bytes, contains: text) }
    }

    private func declarations(inFilesWith text: String) -> [TypeDeclaration] {
        texts.filter { Self.text($0.bytes, contains: text) }.flatMap { path, bytes in
            let all =
                parsed[path] ?? TypeDeclaration.all(in: SourceFile(path: path, bytes: bytes.dropLast(), module: nil))
            parsed[path] = all
            return all
        }
    }

    private static func text(_ terminated: [UInt8], contains part: String) -> Bool {
        terminated.withUnsafeBytes {
            $0.baseAddress.flatMap { strstr($0.assumingMemoryBound(to: CChar.self), part) } != nil
        }
    }
}
