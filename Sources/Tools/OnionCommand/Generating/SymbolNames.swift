import Foundation
import OnionDocuments

/// Finds the names under which a target's code uses its generated symbols.
///
/// Xcode's rule for capitals within a name is not documented: `icon_24px` may be `icon24Px`. So any spelling with the same
/// letters and digits is taken.
struct SymbolNames {
    /// The members that the code names, by their letters and digits in lower case.
    private var spellings: [String: Set<String>] = [:]
    private let texts: [String]

    init(usedIn sources: [String]) {
        texts = sources.compactMap { try? TextFile(contentsOf: URL(typedPath: $0)).text }
        var members: Set<Substring> = []
        for text in texts {
            for part in text.utf8.split(separator: UInt8(ascii: ".")).dropFirst() {
                let name = part.drop { $0 == UInt8(ascii: "`") }.prefix { byte in
                    byte >= 0x80 || byte == UInt8(ascii: "_") || isalnum(Int32(byte)) != 0
                }
                members.insert(Substring(name))
            }
        }
        for member in members.map(String.init) where member == member.asIdentifier && !Self.reserved.contains(member) {
            spellings[Self.key(for: member), default: []].insert(member)
        }
    }

    private static let reserved: Set<String> = ["self", "init", "Type", "Protocol", "Self", "_", ""]

    /// The spellings for a property or a function.
    func members(for name: String) -> [String] { all(for: name).filter { $0.first?.isUppercase == false } }

    /// The spellings for a namespace.
    func types(for name: String) -> [String] { all(for: name).filter { $0.first?.isLowercase == false } }

    /// What the code itself declares in the files that have an extension of a type.
    func declared(inExtensionsOf type: String) -> Set<String> {
        let own = texts.filter { $0.contains("extension " + type) }
        return Set(own.flatMap { $0.matches(of: /(?:static|class) +(?:let|var) +`?(\w+)/).map { String($0.1) } })
    }

    private func all(for name: String) -> [String] { spellings[Self.key(for: name)]?.sorted() ?? [] }

    private static func key(for name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
}

/// Static members, some of them in nested enums.
struct SymbolTree {
    private var members: [String: String] = [:]
    private var children: [String: SymbolTree] = [:]

    /// Of two with one key, the first stays.
    mutating func add(_ declaration: String, key: String, in namespaces: ArraySlice<String>) {
        if let first = namespaces.first {
            children[first, default: SymbolTree()].add(declaration, key: key, in: namespaces.dropFirst())
        } else if members[key] == nil {
            members[key] = declaration
        }
    }

    func lines(extending type: String) -> [String] { body.isEmpty ? [] : ["extension \(type) {"] + body + ["}"] }

    private var body: [String] {
        members.sorted { $0.key < $1.key }.map { "    nonisolated static " + $0.value }
            + children.sorted { $0.key < $1.key }.flatMap { ["    enum `\($0.key)` {"] + $0.value.body + ["    }"] }
    }
}
