/// Reads the targets of a Swift package, and finds their files as SwiftPM does.
struct SwiftPackage {
    let name: String

    private let folder: String
    private let manifest: PackageManifest
    private let console: Console

    init(in folder: String, cache: BuildCache, console: Console) throws {
        manifest = try ManifestLoader(folder: folder, cache: cache).load()
        (name, self.folder, self.console) = (manifest.name, folder, console)
    }

    var contents: ProjectFile {
        ProjectFile(
            targets: manifest.targets.compactMap(target),
            references: manifest.dependencies.compactMap { $0.fileSystem?.first?.path }, remotePackages: remotePackages)
    }

    /// Tests, macros, plugins and system libraries are no part of an app.
    private static let kinds: [String: Target.Kind] = [
        "regular": .library, "executable": .library, "binary": .prebuilt,
    ]

    private var remotePackages: [String] { manifest.dependencies.compactMap { $0.remote?.identity } }

    private func link(_ described: PackageManifest.Link) -> Target.Link? {
        guard let name = described.name, described.condition?.holdsOnIOS != false else { return nil }
        if described.package == nil, let sibling = manifest.targets.first(where: { $0.name == name }) {
            return Self.kinds[sibling.type] == nil ? nil : Target.Link(name: name)
        }
        let package = described.package ?? name
        let remote = manifest.dependencies.compactMap(\.remote).first {
            $0.identity == package.lowercased() || $0.nameForTargetDependencyResolutionOnly == package
        }
        if let remote { return Target.Link(name: name, packages: [remote.identity]) }
        return Target.Link(name: name, packages: described.package == nil ? remotePackages : [])
    }

    private func target(_ described: PackageManifest.Module) -> Target? {
        guard let kind = Self.kinds[described.type] else { return nil }
        var target = Target(
            name: described.name, kind: kind, module: module(described),
            products: manifest.products.filter { $0.targets.contains(described.name) }.map(\.name),
            links: described.dependencies.compactMap(link), folder: folder, settings: .defaults(target: described.name))
        guard kind == .library else { return target }
        target.settings.override(with: ["DEVELOPMENT_LANGUAGE": manifest.defaultLocalization ?? "en"])
        let usual = ["Sources", "Source", "src", "srcs"].map { folder.following("\($0)/\(described.name)") }
        let root = described.path.map(folder.following) ?? usual.first(where: \.isFolder) ?? folder.following("Sources")
        let (excluded, chosen) = ((described.exclude ?? []).map(root.following), described.sources?.map(root.following))
        let declared = (described.resources ?? []).map {
            (path: root.following($0.path), isWhole: $0.rule["copy"] != nil)
        }
        for (path, isWhole) in declared {
            let isOpened = !isWhole && path.isFolder && !FileTree.isWrapper(path)
            target.resources += isOpened ? FileTree.files(under: path, console: console) : [path]
        }
        // A package that uses the rewrite's plugin excludes its sources, which the plugin hands back.
        let skipped =
            (described.pluginUsages?.contains { $0.name == "OnionRewrite" } == true ? [] : excluded)
            + declared.map(\.path)
        // A target that nothing links may lack its folder. `Inputs` names the folder of one that is used.
        guard root.isFolder else {
            target.resources = [root]
            return target
        }
        for file in FileTree.files(under: root, console: console).map(".".following)
        where !skipped.contains(where: file.isWithin) {
            let isSource = [.swift, .foreignSource].contains(FileKind(of: file))
            if isSource ? chosen?.contains(where: file.isWithin) != false : Self.needsNoRule(file) { target.add(file) }
        }
        if target.module.sources.isEmpty {
            let include = ".".following(root.following(described.publicHeadersPath ?? "include"))
            target.headers.exposed = target.headers.own.filter { include == "." || $0.isWithin(include) }
            target.headers.searchPaths = [include]
        }
        if !target.resources.isEmpty {
            target.module.resourceBundle = "\(name.asIdentifier)_\(target.module.name).bundle"
        }
        return target
    }

    /// The headers and resources that a manifest need not declare.
    private static func needsNoRule(_ file: String) -> Bool {
        ["storyboard", "xib", "xcassets", "xcstrings", "h", "hpp"].contains(file.fileExtension)
            || file.parentFolder.fileExtension == "lproj"
    }

    private func module(_ described: PackageManifest.Module) -> SourceModule {
        let settings = (described.settings ?? []).filter { $0.tool == "swift" && $0.condition?.holdsOnIOS != false }
        func values(_ kind: String) -> [String] { settings.compactMap { $0.kind[kind]?.text } }
        let version =
            values("swiftLanguageMode").last ?? manifest.swiftLanguageVersions?.max()
            ?? manifest.toolsVersion.number
        var module = SourceModule(name: described.name.asIdentifier, sources: [])
        module.swiftVersion = version.hasPrefix("6") ? "6" : "5"
        module.defines = ["SWIFT_PACKAGE", "DEBUG"] + values("define")
        module.isMainActorByDefault = values("defaultIsolation").last == "MainActor"
        return module
    }
}
