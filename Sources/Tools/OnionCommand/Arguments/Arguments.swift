/// One command's arguments, sorted into paths and flags.
struct Arguments {
    private(set) var paths: [String] = []
    private var values: [Flag: [String]] = [:]

    /// Takes `--flag value` and `--flag=value` in any order. Everything after `--` is a path.
    init(parsing words: [String], for command: Command) throws {
        var words = words[...]
        while let word = words.popFirst() {
            if word == "--" {
                paths += words
                break
            }
            if word.hasPrefix("-") { try takeFlag(word, from: &words, of: command) } else { paths.append(word) }
        }
        if command.takesPaths, paths.isEmpty {
            throw Problem("a storyboard, xib, Swift file, project or folder is needed. Usage: \(command.usage)")
        }
        if !command.takesPaths, let path = paths.first {
            throw Problem("unexpected argument '\(path)'. Usage: \(command.usage)")
        }
    }

    func has(_ flag: Flag) -> Bool { values[flag] != nil }

    func all(_ flag: Flag) -> [String] { values[flag] ?? [] }

    /// The flag's value if it was given. One that `convert` refuses is an error, which says what was `expected`.
    func value<Value>(of flag: Flag, expected: String, _ convert: (String) -> Value?) throws -> Value? {
        guard let text = all(flag).first else { return nil }
        guard let value = convert(text) else { throw Problem("\(flag.name) needs \(expected), not '\(text)'") }
        return value
    }

    private mutating func takeFlag(_ word: String, from rest: inout ArraySlice<String>, of command: Command) throws {
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        guard let flag = command.flags.first(where: { $0.name == parts[0] }) else {
            let advice = "See 'onion \(command.name) --help'."
            throw Problem(unknown: "flag", parts[0], among: command.flags.map(\.name) + ["--help"], otherwise: advice)
        }
        var value = parts.dropFirst().first
        if let valueName = flag.valueName {
            if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
            guard value?.allSatisfy(\.isWhitespace) == false else {
                throw Problem("\(flag.name) needs a value: \(flag.name) \(valueName)")
            }
            guard flag.isRepeatable || !has(flag) else { throw Problem("\(flag.name) may be given only once") }
        } else if value != nil {
            throw Problem("\(flag.name) takes no value")
        }
        values[flag, default: []].append(value ?? "")
    }
}
