/// The names that a module's Objective-C and C headers declare, read from their text.
struct ObjectiveCHeaders {
    /// The name of the first header that has each word.
    private var headersByWord: [String: String] = [:]
    private var superclassByClass: [String: String] = [:]

    init(paths: [String], read: (String) throws -> [UInt8]) rethrows {
        for path in paths {
            let header = path.split(separator: "/").last.map(String.init) ?? path
            for line in Self.code(in: try read(path)) where !line.hasPrefix("#i") {
                let words = line.identifiers
                for word in words where headersByWord[word] == nil { headersByWord[word] = header }
                if line.hasPrefix("@interface"), line.contains(":"), words.count > 2 {
                    superclassByClass[words[1]] = words[2]
                }
            }
        }
    }

    /// Nearest first.
    func superclasses(of name: String) -> [String] {
        Array(sequence(first: name) { superclassByClass[$0] }.dropFirst().prefix(16))
    }

    func header(declaring name: String) -> String? {
        AppleNames.isType(name) && superclassByClass[name] == nil ? nil : headersByWord[name]
    }

    /// Swift shortens a method's name: `imageWithColor:` is `image(with:)`.
    func header(declaringMember name: String) -> String? {
        headersByWord[name]
            ?? headersByWord.filter {
                $0.key.hasPrefix(name) && $0.key.dropFirst(name.count).first?.isUppercase == true
            }
            .values.min()
    }

    /// The lines without their comments.
    private static func code(in bytes: [UInt8]) -> [String] {
        let text = String(decoding: bytes, as: UTF8.self)
        let parts = text.split(separator: "/*", omittingEmptySubsequences: false)
        let code =
            parts.prefix(1)
            + parts.dropFirst().map { part in part.firstRange(of: "*/").map { part[$0.upperBound...] } ?? "" }
        return code.joined(separator: " ").split(whereSeparator: \.isNewline).map { (line: Substring) in
            String(line[..<(line.firstRange(of: "//")?.lowerBound ?? line.endIndex)].drop(while: \.isWhitespace))
        }
    }
}
