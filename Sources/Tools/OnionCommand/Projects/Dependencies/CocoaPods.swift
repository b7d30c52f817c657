import Foundation
import OnionDocuments

/// A `Pods` folder, and what CocoaPods generates in it.
struct CocoaPods {
    static let supportFolder: String = "Target Support Files"

    /// It need not exist.
    let folder: String

    var project: String { folder.child("Pods.xcodeproj") }

    /// Whether a project is one that CocoaPods generates: `Pods.xcodeproj`, or that of a single pod beside it.
    static func isProject(_ path: String) -> Bool {
        FileKind(of: path) == .xcodeProject && path.parentFolder.fileName == "Pods"
    }

    /// Whether a linked name is that of the empty library which depends on all the pods of a target.
    static func isAggregate(_ name: String) -> Bool { name.wholeMatch(of: /Pods(?:_.+)?|libPods(?:-.+)?/) != nil }

    /// Whether an entry of `Pods` is CocoaPods' own, and no pod.
    static func isSupport(_ path: String) -> Bool {
        [supportFolder, "Headers", "Local Podspecs"].contains(path.fileName) || FileKind(of: path) == .xcodeProject
    }

    /// A target of the generated project, without CocoaPods' filler and with what its scripts would add.
    func completed(_ target: Target) -> Target {
        var target = target
        let isGenerated = { (path: String) in path.parentFolder.parentFolder.fileName == Self.supportFolder }
        target.module.foreignSources.removeAll(where: isGenerated)
        // A static library marks none of its headers as public.
        let headers = target.headers.exposed.isEmpty ? target.headers.own : target.headers.exposed
        target.headers.exposed = headers.filter { !isGenerated($0) }
        target.resources += scriptedResources(of: target.name)
        return target
    }

    /// A static library has no resources, so a script copies them into the app.
    private func scriptedResources(of name: String) -> [String] {
        let script = folder.following("\(Self.supportFolder)/\(name)/\(name)-resources.sh")
        guard let text = try? TextFile(contentsOf: URL(typedPath: script)).text else { return [] }
        return text.matches(of: /install_resource "\$\{PODS_ROOT\}\/([^"]+)"/).map { folder.following(String($0.1)) }
            .uniqued { $0 }
    }
}

extension CocoaPods {
    /// The pods of a target. The `Podfile` is beside its project or its workspace, or in the folder above.
    init(near target: Target, root: String) {
        let stated = target.settings["PODS_ROOT"].map { target.folder.following($0) }
        let home = [target.folder, root.parentFolder, target.folder.following("..")].first { folder in
            ["Podfile", "Podfile.lock", "Pods"].contains { folder.child($0).fileExists }
        }
        folder = stated ?? (home ?? target.folder).following("Pods")
    }
}
