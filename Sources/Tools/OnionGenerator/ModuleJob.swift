import Foundation

/// Writes what the compiler gets of one module of the runtime: a copy of each source file, and the generated files.
struct ModuleJob {
    let name: String
    let folder: String
    let sources: [String]

    func run() throws {
        let files = try sources.map(SourceCopy.init)
        let parts = ClassPart.all(in: files)
        let tables = MemberTables(module: name, parts: parts)
        tables.addToCopies()
        for part in parts { ChangeAnnouncements(part: part).addToCopy() }
        let classes = DeclaredClass.all(in: files)
        let protocols = ObjectiveCProtocol.all(in: files)
        for adopted in protocols { try DefaultImplementations(adopted: adopted).addToCopy() }
        for type in AdoptingClass.all(in: classes, adopting: protocols) {
            type.addOverridableMethods()
            type.registerSelectors()
        }
        for type in classes { DynamicInitializers(type: type).addToCopies() }
        OpenExtensions(parts: parts).moveMembersInCopies()
        for file in files { try file.text.write(ifChangedTo: "\(folder)/\(file.name)+Copy.swift") }
        try tables.index.write(ifChangedTo: "\(folder)/MemberTables.swift")
    }
}
