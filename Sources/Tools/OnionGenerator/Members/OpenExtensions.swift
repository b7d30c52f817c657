import SwiftSyntax

/// Lets an extension declare `open` members, as an Objective-C category does.
///
/// Swift on Linux can override only what stands in a class's body, so the copies have these members there. Such a
/// member can therefore use nothing that is private to its own file.
struct OpenExtensions {
    let parts: [ClassPart]

    func moveMembersInCopies() {
        for part in parts where part.closingBrace == nil {
            guard let body = parts.first(where: { $0.name == part.name }), let brace = body.closingBrace else {
                continue
            }
            for member in part.members
            where member.asProtocol((any WithModifiersSyntax).self)?.modifiers.has("open") == true {
                body.file.insert(lines: part.file.take(member), before: brace)
                for line in part.file.imports + [MemberTables.imports] { body.file.append(line) }
            }
        }
    }
}
