/// An Xcode project, a workspace or a package that the user has chosen, with its own targets.
struct Project {
    /// What all the projects of a run share.
    struct Context {
        /// Whether a `Package.swift`, which is a program, may be run. If not, a package has no targets.
        let runsManifests: Bool
        let cache: BuildCache
        let console: Console
        let absent: AbsentDependencies = AbsentDependencies()
    }

    let path: String
    private let context: Context
    private var catalog: TargetCatalog
    private var own: [Target] = []

    /// - Parameter path: An `.xcodeproj`, an `.xcworkspace`, or a package's folder.
    init(at path: String, context: Context) throws {
        (self.path, self.context) = (path, context)
        catalog = TargetCatalog(root: path, context: context)
        switch FileKind(of: path) {
        case .workspace:
            let members = try XcodeWorkspace.members(at: path).filter { !CocoaPods.isProject($0) }
            let projects = members.filter { FileKind(of: $0) == .xcodeProject }
            for member in projects.isEmpty ? members : projects.filter(\.fileExists) { own += try catalog.read(member) }
            catalog.refer(to: members)
        case .xcodeProject:
            own = try catalog.read(path)
            // Such a project is built from its workspace, where it finds what it links.
            catalog.refer(to: try XcodeWorkspace.all(around: path).flatMap(XcodeWorkspace.members))
        default: own = try catalog.read(path)
        }
    }

    /// Its iOS apps. Those that are only examples come last.
    var apps: [Target] {
        let apps = own.filter { $0.kind == .app && $0.isForIOS }
        return apps.filter { !$0.name.soundsLikeExample } + apps.filter(\.name.soundsLikeExample)
    }

    var namesRemotePackages: Bool { catalog.namesRemotePackages }

    func target(named name: String) -> Target? { own.first { $0.name == name } }

    /// The chosen target after all that it links: by default the first iOS app, or else every library.
    func targets(named name: String?) throws -> [Target] {
        var catalog = catalog
        var ordered: [Target] = []
        var entered: Set<String> = []
        func visit(_ target: Target) {
            guard entered.insert(target.module.name).inserted else { return }
            var target = target
            let linked = catalog.targets(linkedBy: target)
            for dependency in linked { visit(dependency) }
            // Xcode lets a target import whatever was built for it, also indirectly.
            let direct = ordered.filter { built in linked.contains { $0.module.name == built.module.name } }
            target.module.dependencies = direct.flatMap { $0.module.dependencies + [$0.module.name] }.uniqued { $0 }
            ordered.append(target)
        }
        for root in try roots(named: name) { visit(root) }
        return ordered
    }

    private func roots(named name: String?) throws -> [Target] {
        if let name {
            if let target = target(named: name) { return [target] }
            let names = own.map(\.name)
            throw Problem(
                unknown: "target", name, among: names, otherwise: "\(path) has: \(names.joined(separator: ", "))")
        }
        let apps = apps
        if apps.count > 1 {
            let others = apps.dropFirst().map(\.name).joined(separator: ", ")
            context.console.note("Showing \(apps[0].name). --target chooses another app: \(others)")
        }
        let roots = apps.isEmpty ? own.filter { $0.kind == .library && $0.isForIOS } : [apps[0]]
        guard !roots.isEmpty else { throw Problem("\(path): there is no iOS app or library among its targets") }
        return roots
    }
}

extension String {
    /// Whether a target or path with this name looks like a demo or a test, as `KitDemo` or `Examples/iOS` does.
    var soundsLikeExample: Bool {
        contains(/(?:(?:^|[^A-Za-z])(?:example|demo|sample|test)|Example|Demo|Sample|Test|Fixture)s?(?![a-z])/)
    }
}
