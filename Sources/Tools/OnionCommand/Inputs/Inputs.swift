import Foundation

/// What the command's paths stand for: targets with their files, in a fixed order and each file once.
struct Inputs {
    /// Each after those that it links. The last is the app, or stands for it.
    private(set) var targets: [Target] = []

    /// The files that were given outside any project, which make one target.
    private var loose: Target = Target(
        name: "App", kind: .app, module: SourceModule(name: SourceBuild.defaultModule, sources: []),
        settings: .defaults(target: "App"))
    private let targetName: String?
    private let context: Project.Context

    private var console: Console { context.console }

    /// Storyboards and xibs.
    var documents: [String] { targets.flatMap(\.resources).filter { FileKind(of: $0) == .document } }
    /// Those that are not third-party code's.
    var ownDocuments: [String] {
        targets.filter { !$0.module.isDependency }.flatMap(\.resources).filter { FileKind(of: $0) == .document }
    }
    var storyboards: [String] { documents.filter { $0.fileExtension == "storyboard" } }
    var sources: [String] { targets.flatMap(\.module.sources) }
    /// What to tell the user about missing dependencies.
    var absences: [String] { context.absent.warnings }

    /// The targets that have code in them, in any language.
    var modules: [SourceModule] {
        let modules = targets.map(\.module).filter { !($0.sources + $0.foreignSources + $0.headers).isEmpty }
        return modules.map { module in
            var module = module
            module.dependencies.removeAll { name in !modules.contains { $0.name == name } }
            return module
        }
    }

    /// Reports each path that cannot be used, and goes on with the others.
    ///
    /// - Parameter runsManifests: Whether a `Package.swift`, which is a program, may be run. If not, a package is
    ///   taken as a plain folder.
    init(
        paths: [String], target: String? = nil, runsManifests: Bool = true, cache: BuildCache = BuildCache(),
        console: Console
    ) {
        targetName = target
        context = Project.Context(runsManifests: runsManifests, cache: cache, console: console)
        for path in paths {
            do { try add(path) } catch { console.report(error) }
        }
        if let target, targets.isEmpty, console.status == .fine {
            console.report(Problem("--target \(target): no Xcode project or package was given"))
        }
        targets = targets.uniqued(by: \.module.name)
        if !loose.resources.isEmpty || !loose.module.sources.isEmpty { targets.append(finishedLoose) }
        var seen: Set<String> = []
        for index in targets.indices {
            let name = targets[index].name
            func exists(_ path: String) -> Bool {
                if path.fileExists { return true }
                if !context.absent.explains(path) {
                    console.warn("\(path): the target \(name) lists this file, which is missing")
                }
                return false
            }
            targets[index].module.sources = targets[index].module.sources.filter(exists).uniqued(by: \.realPath)
            targets[index].module.foreignSources = targets[index].module.foreignSources.filter(exists)
            targets[index].resources = targets[index].resources.filter(exists).filter {
                FileKind(of: $0) != .document || seen.insert($0.realPath).inserted
            }
            targets[index].module.headers = HeaderFinder.headers(of: targets[index], among: targets, console: console)
        }
        // Without a build, nothing of a dependency's code is missed.
        if runsManifests { for warning in absences { console.warn(warning) } }
    }

    /// Without a project to say so, an app is taken to follow Xcode's template.
    private var finishedLoose: Target {
        var target = loose
        target.module.dependencies = targets.map(\.module.name)
        target.headers.exposed = target.headers.own.filter { $0.hasSuffix("Bridging-Header.h") }
        let lists = target.resources.filter { $0.fileName == "Info.plist" }
        target.resources.removeAll(where: lists.contains)
        target.infoPlist = lists.first { path in
            (try? PropertyList.dictionary(at: path))?.keys.contains { $0.hasPrefix("UI") } ?? (lists.count == 1)
        }
        target.settings.override(with: ["ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME": "AccentColor"])
        if target.infoPlist == nil, target.resources.contains(where: { $0.fileName == "Main.storyboard" }) {
            target.settings.override(with: ["INFOPLIST_KEY_UIMainStoryboardFile": "Main"])
        }
        return target
    }

    private mutating func add(_ path: String) throws {
        var status = stat()
        guard stat(path, &status) == 0 else { throw Problem("\(path): \(String(cString: strerror(errno)))") }
        switch FileKind(of: path) {
        case .xcodeProject, .workspace: try add(Project(at: path, context: context))
        case .manifest where context.runsManifests: try add(Project(at: path.parentFolder, context: context))
        case .manifest: addFolder(path.parentFolder)
        case _ where path.fileName == "project.pbxproj": try add(Project(at: path.parentFolder, context: context))
        case _ where path.isFolder:
            let finder = ProjectFinder(folder: path, takesPackages: context.runsManifests, context: context)
            if let project = try finder.project(withTarget: targetName) { try add(project) } else { addFolder(path) }
        case .swift where status.st_mode & S_IFMT == S_IFREG, .document where status.st_mode & S_IFMT == S_IFREG:
            loose.add(path)
        default: throw Problem("\(path): this is not a storyboard, a xib, a Swift file, a project or a folder")
        }
    }

    private mutating func addFolder(_ path: String) {
        // A project that XcodeGen or Tuist would generate has its tests beside the app, as targets of their own.
        let hasTargets = ["project.yml", "Project.swift"].contains { path.child($0).fileExists }
        let tests = hasTargets ? path.entries.filter { $0.isFolder && $0.fileName.hasSuffix("Tests") } : []
        for file in FileTree.isWrapper(path) ? [path] : FileTree.files(under: path, console: console)
        where !tests.contains(where: file.isWithin) {
            loose.add(file)
        }
    }

    private mutating func add(_ project: Project) throws {
        targets += try project.targets(named: targetName)
    }
}
