import Foundation

/// Reads the targets of an `.xcodeproj`, with their files and their Debug settings.
struct XcodeProject {
    private let file: String
    private let root: XcodeObject
    private let folder: String
    private let console: Console
    /// Where each file and group is, by id.
    private var paths: [String: String] = [:]
    private var synchronizedFolders: [XcodeObject] = []

    init(at path: String, console: Console) throws {
        file = path.following("project.pbxproj")
        let contents = try PropertyList.dictionary(at: file)
        let objects = (contents["objects"] as? [String: Any] ?? [:]).compactMapValues { $0 as? [String: Any] }
        guard let root = XcodeObject(id: contents["rootObject"] as? String, among: objects), root.isa == "PBXProject"
        else { throw Problem("\(file): this is not an Xcode project: its rootObject is missing") }
        (self.root, self.console) = (root, console)
        folder = path.parentFolder.following(root["projectDirPath"] ?? "")
        locateFiles()
    }

    var contents: ProjectFile {
        let packages = root.objects("packageReferences")
        let referred = paths.values.sorted().filter {
            $0 != folder && FileKind(of: $0) == .xcodeProject
                || ($0.fileExtension.isEmpty && ($0 + "/Package.swift").fileExists)
        }
        return ProjectFile(
            targets: root.objects("targets").map(target),
            references: referred + packages.compactMap { $0["relativePath"].map(folder.following) },
            remotePackages: packages.compactMap { $0["repositoryURL"] })
    }

    /// Files of the SDK and of the build get no path.
    private mutating func locateFiles() {
        var pending = root.object("mainGroup").map { [($0, folder)] } ?? []
        while let (object, parent) = pending.popLast() {
            let bases = ["<group>": parent, "SOURCE_ROOT": folder, "<absolute>": "/"]
            guard paths[object.id] == nil, let base = bases[object["sourceTree"] ?? "<group>"] else { continue }
            let path = base.following(object["path"] ?? "")
            paths[object.id] = path
            if object.isa == "PBXFileSystemSynchronizedRootGroup" { synchronizedFolders.append(object) }
            pending += object.objects("children").map { ($0, path) }
        }
        synchronizedFolders.sort { $0.id < $1.id }
    }

    private func target(_ object: XcodeObject) -> Target {
        let name = object["name"] ?? object.id
        let settings = settings(of: object, named: name)
        let type = object["productType"] ?? ""
        let isLibrary = type.contains("framework") || type.contains("library")
        var target = Target(
            name: name, kind: type.hasSuffix(".application") ? .app : isLibrary ? .library : .other,
            module: module(named: name, settings: settings), settings: settings)
        let platforms = settings["SUPPORTED_PLATFORMS"] ?? settings["SDKROOT"] ?? "iphoneos"
        target.isForIOS = platforms.contains("iphone") || platforms == "auto"
        target.infoPlist = settings["INFOPLIST_FILE"].map { folder.following($0) }
        target.products = [object.object("productReference")?["path"]?.fileStem, settings["PRODUCT_NAME"]].compactMap {
            $0
        }
        target.links = object.objects("dependencies").compactMap {
            $0.object("target")?["name"] ?? $0.object("productRef")?["productName"] ?? $0["name"]
        }
        target.links += object.objects("packageProductDependencies").compactMap { $0["productName"] }
        for phase in object.objects("buildPhases") { add(phase, to: &target) }
        for path in synchronizedFiles(of: object) where path != target.infoPlist { target.add(path) }
        return target
    }

    private func module(named name: String, settings: BuildSettings) -> SourceModule {
        var module = SourceModule(name: (settings["PRODUCT_MODULE_NAME"] ?? name).asIdentifier, sources: [])
        // Today's compiler has no mode for Swift 3.
        let version = settings["SWIFT_VERSION"] ?? "5"
        module.swiftVersion = ["6", "4.2", "4"].first(where: version.hasPrefix) ?? "5"
        let flags = (settings["OTHER_SWIFT_FLAGS"] ?? "").matches(of: /-D"?\s*"?(\w+)/).map { String($0.1) }
        module.defines = (settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS") + flags).uniqued { $0 }
        module.isMainActorByDefault = settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"
        return module
    }

    private func settings(of target: XcodeObject, named name: String) -> BuildSettings {
        var settings = BuildSettings.defaults(target: name)
        settings.override(with: [
            "PROJECT_NAME": file.parentFolder.fileStem, "DEVELOPMENT_LANGUAGE": root["developmentRegion"] ?? "en",
        ])
        for owner in [root, target] {
            let all = owner.object("buildConfigurationList")?.objects("buildConfigurations") ?? []
            guard let chosen = all.first(where: { $0["name"] == "Debug" }) ?? all.first else { continue }
            let anchored = paths[chosen["baseConfigurationReferenceAnchor"] ?? ""]?.following(
                chosen["baseConfigurationReferenceRelativePath"] ?? "")
            if let file = paths[chosen["baseConfigurationReference"] ?? ""] ?? anchored {
                do { try ConfigurationFile.apply(file, to: &settings) } catch { console.warn("\(error)") }
            }
            settings.override(with: chosen.dictionary("buildSettings"))
        }
        return settings
    }

    private func add(_ phase: XcodeObject, to target: inout Target) {
        for entry in phase.objects("files") {
            let filters = entry.strings("platformFilters") + [entry["platformFilter"]].compactMap { $0 }
            guard filters.isEmpty || filters.contains("ios") else { continue }
            let reference = entry.object("fileRef")
            // A localised file is a group of its variants.
            let variants = reference?.isa == "PBXVariantGroup" ? reference?.objects("children") : reference.map { [$0] }
            let files = (variants ?? []).compactMap { paths[$0.id] }
            switch phase.isa {
            case "PBXSourcesBuildPhase": for path in files { target.add(path) }
            case "PBXResourcesBuildPhase": target.resources += files
            case "PBXFrameworksBuildPhase" where reference?["sourceTree"] != "SDKROOT":
                let product = entry.object("productRef")?["productName"] ?? reference?["path"]?.fileStem
                target.links += product.map { [$0] } ?? []
            default: break
            }
        }
    }

    /// A target has all of its own folders but their exceptions, and only the exceptions of other folders.
    private func synchronizedFiles(of target: XcodeObject) -> [String] {
        synchronizedFolders.flatMap { group -> [String] in
            let exceptions = group.objects("exceptions").filter { $0["target"] == target.id }.flatMap {
                $0.strings("membershipExceptions")
            }
            let isOwn = target.strings("fileSystemSynchronizedGroups").contains(group.id)
            guard isOwn || !exceptions.isEmpty, let path = paths[group.id] else { return [] }
            let whole = group.strings("explicitFolders").map(path.following)
            let excepted = exceptions.map { path.following($0.replacing("/Localized: ", with: "")) }
            return FileTree.files(under: path, console: console, isWhole: whole.contains).filter { file in
                let unlocalized = file.parentFolder.parentFolder.following(file.fileName)
                let isLocalized = file.parentFolder.fileExtension == "lproj"
                return isOwn != excepted.contains { file.isWithin($0) || (isLocalized && unlocalized == $0) }
            }
        }
    }
}

extension BuildSettings {
    /// What Xcode sets before a project has its say. Paths are left relative to the project's folder.
    static func defaults(target name: String) -> BuildSettings {
        BuildSettings([
            "TARGET_NAME": name, "PRODUCT_NAME": "$(TARGET_NAME)", "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
            "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)", "SRCROOT": ".", "PROJECT_DIR": ".",
            "SOURCE_ROOT": ".", "CONFIGURATION": "Debug", "DEVELOPMENT_LANGUAGE": "en",
            "PRODUCT_BUNDLE_PACKAGE_TYPE": "APPL",
        ])
    }
}
