/// Gives each public class of a module its member table: a row for each public property.
struct MemberTables {
    static let imports: String = "@_spi(OnionRuntime) import OnionFoundation"

    let module: String
    let parts: [ClassPart]

    /// A file that, as the module is loaded, says how to find the rows of each class.
    var index: String {
        let listed = Dictionary(grouping: parts.filter { !rows(of: $0).isEmpty }, by: \.name)
        let cases = listed.sorted { $0.key < $1.key }.map { name, parts in
            let functions = Set(parts.map(function)).sorted()
            return "    case \"\(name)\": [\(functions.map { $0 + "()" }.joined(separator: ", "))].flatMap { $0 }\n"
        }
        return """
            \(Self.imports)

            @MainActor private func members(ofClassNamed name: String) -> [Member] {
                switch name {
            \(cases.joined())    default: []
                }
            }

            private enum MemberTables {
                @section(".init_array") @used
                private static let add: @convention(c) () -> Void = {
                    MemberTable.add(module: "\(module)") { members(ofClassNamed: $0) }
                }
            }

            """
    }

    /// The rows stand in the copy of the file that declares their properties, so an edit recompiles no other file.
    func addToCopies() {
        for (name, parts) in Dictionary(grouping: parts, by: function).sorted(by: { $0.key < $1.key }) {
            let statements = parts.flatMap(rows).map { "    rows.append(\($0))\n" }
            guard !statements.isEmpty else { continue }
            parts[0].file.append(Self.imports)
            parts[0].file.append(
                "@MainActor func \(name)() -> [Member] {\n    var rows: [Member] = []\n\(statements.joined())    return rows\n}"
            )
        }
    }

    /// An override is found through the row of the class that declares the property, unless it may add a setter.
    private func rows(of part: ClassPart) -> [String] {
        guard !part.isGeneric else { return [] }
        return part.properties.filter { !$0.isOverride || $0.accessor("set") != nil }.map { property in
            let setter = property.isSettableByApps ? ", set: { $0.\(property.name) = $1 }" : ""
            return "Member(\"\(property.key)\", \\\(part.name).\(property.name)\(setter))"
        }
    }

    private func function(for part: ClassPart) -> String {
        String("_members_\(part.name)_in_\(part.file.name)".map { $0.isLetter || $0.isNumber ? $0 : "_" })
    }
}
