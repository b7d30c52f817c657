import Foundation

/// Fills in `$(NAME)`, `${NAME}`, `$[NAME]`, `$NAME` and `$(NAME:modifier:modifier)`. A name may hold references too.
struct SettingExpansion {
    private typealias Text = Substring.UnicodeScalarView

    private static let brackets: [Unicode.Scalar: Unicode.Scalar] = ["(": ")", "{": "}", "[": "]"]
    /// How deep references may lie within each other. Deeper ones are empty.
    private static let depthLimit: Int = 100

    private let values: [String: String]
    /// A setting that is being expanded is empty here, which ends a circle of references.
    private var finished: [String: String] = [:]
    private var depth: Int = 0

    init(values: [String: String]) { self.values = values }

    mutating func expand(_ text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
        var rest = text.unicodeScalars[...]
        return read(&rest, until: []).text
    }

    /// Reads up to one of some characters, and says which it was.
    private mutating func read(_ rest: inout Text, until ends: [Unicode.Scalar]) -> (text: String, end: Unicode.Scalar?)
    {
        var text = ""
        while let scalar = rest.popFirst() {
            if ends.contains(scalar) { return (text, scalar) }
            guard scalar == "$" else {
                text.unicodeScalars.append(scalar)
                continue
            }
            let value = reference(&rest)
            if text.utf8.count + value.utf8.count <= BuildSettings.lengthLimit { text += value }
        }
        return (text, nil)
    }

    /// Reads what follows a dollar sign. What is no reference stays as it is.
    private mutating func reference(_ rest: inout Text) -> String {
        guard depth < Self.depthLimit else { return "" }
        depth += 1
        defer { depth -= 1 }
        guard let opening = rest.first, let closing = Self.brackets[opening] else {
            let name = rest.prefix { $0.isASCII && $0.properties.isXIDContinue }
            guard values[String(name)] != nil else { return "$" }
            rest = rest[name.endIndex...]
            return value(of: String(name))
        }
        rest.removeFirst()
        var parts: [String] = []
        while true {
            let (part, end) = read(&rest, until: [":", closing])
            parts.append(part)
            if end == nil { return "$\(opening)" + parts.joined(separator: ":") }
            if end == closing { return parts.dropFirst().reduce(value(of: parts[0]), SettingModifier.apply) }
        }
    }

    private mutating func value(of name: String) -> String {
        if let known = finished[name] { return known }
        finished[name] = ""
        let value = expand(values[name] ?? "")
        finished[name] = value
        return value
    }
}

/// What may follow a setting's name in a reference, as in `$(PRODUCT_NAME:rfc1034identifier)`.
enum SettingModifier {
    static func isTrue(_ value: String) -> Bool { value.first.map("YyTt123456789".contains) ?? false }

    static func apply(to value: String, _ modifier: String) -> String {
        let argument = String(modifier.drop { $0 != "=" }.dropFirst())
        switch modifier.prefix(while: { $0 != "=" }) {
        case "c99extidentifier", "identifier": return value.asIdentifier
        case "rfc1034identifier":
            return String(value.map { $0.isASCII && ($0.isLetter || $0.isNumber) || $0 == "." ? $0 : "-" })
        case "lower": return value.lowercased()
        case "upper": return value.uppercased()
        case "quote": return value.map { " \t\"'\\".contains($0) ? "\\\($0)" : "\($0)" }.joined()
        case "dir": return value.contains("/") ? value.parentFolder.child("") : "./"
        case "file": return value.fileName
        case "base": return value.fileStem
        case "suffix": return String(value.fileName.dropFirst(value.fileStem.count))
        case "standardizepath": return (value.hasPrefix("/") ? "/" : ".").following(value)
        case "relativeto": return argument.realPath.path(from: value)
        case "not": return isTrue(value) ? "NO" : "YES"
        case "default": return value.isEmpty ? argument : value
        default: return value
        }
    }
}
