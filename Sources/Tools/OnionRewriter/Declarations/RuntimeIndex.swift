import OnionRuntimeIndex

/// The public API of UIKit, of the modules below it, and of the other frameworks that a module imports.
final class RuntimeIndex {
    /// One of an interface's declarations, which is parsed when it is first needed.
    private final class Entry {
        let module: String
        let listed: ModuleInterface.Declaration
        lazy var parsed: [TypeDeclaration] = TypeDeclaration.all(
            in: SourceFile(path: module, bytes: Array(listed.text.utf8), module: nil))

        init(_ listed: ModuleInterface.Declaration, in module: String) {
            self.module = module
            self.listed = listed
        }
    }

    /// The imported frameworks that do not come along with UIKit.
    let extraFrameworks: [String]

    private let interfaces: [ModuleInterface]
    private lazy var entries: [Entry] = interfaces.flatMap { module in
        module.declarations.map { Entry($0, in: module.name) }
    }
    private lazy var byName: [String: [Entry]] = Dictionary(grouping: entries, by: \.listed.name)
    private lazy var byMemberName: [String: [Entry]] = entries.reduce(into: [:]) { found, entry in
        for name in entry.listed.memberNames.utf8.split(separator: UInt8(ascii: " ")) {
            found[String(decoding: name, as: UTF8.self), default: []].append(entry)
        }
    }

    /// The names of the classes that apps can subclass.
    private(set) lazy var classNames: Set<String> = Set(
        entries.filter { $0.listed.kind == .openClass }.map(\.listed.name))

    /// The argument labels of each initializer of those classes.
    private(set) lazy var initializerLabels: [[String]] = byMemberName.filter { name, owners in
        name.hasPrefix("init(") && owners.contains { classNames.contains($0.listed.name) }
    }.map { Array($0.key.identifiers.dropFirst()) }

    init(importing modules: Set<String>) {
        let interfaces = ModuleInterface.all
        func withReexports(_ names: Set<String>) -> Set<String> {
            let more = names.union(interfaces.filter { names.contains($0.name) }.flatMap(\.reexports))
            return more == names ? names : withReexports(more)
        }
        let always = withReexports(["UIKit"])
        let visible = withReexports(modules).union(always)
        self.interfaces = interfaces.filter { visible.contains($0.name) }
        self.extraFrameworks = self.interfaces.map(\.name).filter { !always.contains($0) }
    }

    /// The class or protocol of this name, and its extensions.
    func declarations(named name: String) -> [TypeDeclaration] {
        byName[name]?.flatMap(\.parsed).filter { [.class, .protocol, .extension].contains($0.kind) } ?? []
    }

    /// The methods and properties of this name, in any type.
    func members(named name: String) -> [Member] { members(named: name, in: byMemberName[name] ?? []) }

    /// The protocol requirements of this name that have a selector, optional or not.
    func objectiveCRequirements(named name: String) -> [Member] {
        guard let owners = byMemberName[name]?.filter({ $0.listed.kind == .protocolWithSelectors }) else { return [] }
        return members(named: name, in: owners).filter { $0.attributes.objectiveCName != nil }
    }

    func declaresFunction(_ name: String) -> Bool {
        byName[name]?.contains { $0.listed.kind == .function } == true
            || byMemberName[name]?.contains { $0.listed.text.contains("func \(name) ") } == true
    }

    /// Whether there is a type of this name, at the top level or within another.
    func declaresType(_ name: String) -> Bool {
        name.isCapitalized && (module(declaring: name) != nil || byMemberName[name] != nil)
    }

    /// What to import for a top-level type.
    func module(declaring name: String) -> String? {
        guard let module = byName[name]?.first(where: { $0.listed.kind != .extension })?.module else { return nil }
        return extraFrameworks.contains(module) ? module : "UIKit"
    }

    /// Whether the runtime calls a method by its selector, and so would reach an override of it.
    func sends(_ selector: String) -> Bool { interfaces.contains { $0.sentSelectors.contains(selector) } }

    private func members(named name: String, in owners: [Entry]) -> [Member] {
        owners.flatMap(\.parsed).flatMap(\.members).filter { $0.name == name }
    }
}
