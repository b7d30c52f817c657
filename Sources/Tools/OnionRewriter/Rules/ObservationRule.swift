import SwiftSyntax

/// Has each `@objc dynamic` property announce its changes, for key-value observing and appearance proxies.
struct ObservationRule: Rule {
    let module: ModuleRewrite

    func apply() {
        for member in module.declarations.filter({ $0.kind == .class }).flatMap(\.members) where member.isObservable {
            if let key = module.graph.selector(of: member) { announceChanges(of: member, as: key) }
        }
    }

    private func announceChanges(of member: Member, as key: String) {
        let file = member.file
        let will = "OnionFoundation.MemberChange.willSet(\(key.quoted), of: self)"
        let did = "OnionFoundation.MemberChange.didSet(\(key.quoted), of: self)"
        if let setter = member.accessor("set")?.body {
            return file.insert(" \(will); defer { \(did) };", at: setter.leftBrace.end)
        }
        var missing = ""
        for (kind, code) in [("willSet", will), ("didSet", "defer { \(did) }; _ = ()")] {
            if let body = member.accessor(kind)?.body {
                file.insert(" \(code);", at: body.leftBrace.end)
            } else {
                missing += " \(kind) { \(code) } "
            }
        }
        if let block = member.binding?.accessorBlock {
            file.insert(missing, at: block.leftBrace.end)
        } else {
            file.insert(" {\(missing)}", at: member.node.end)
        }
    }
}
