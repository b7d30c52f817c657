import Foundation
import OnionDocuments

/// Collects the dependencies whose sources are not there, so that each is named once, with how to get it.
final class AbsentDependencies {
    /// Those that the same step brings share a line.
    private struct Group: Hashable {
        let noun: String
        let state: String
        let advice: String
    }

    private var entries: [(group: Group, name: String)] = []

    var warnings: [String] {
        entries.map(\.group).uniqued { $0 }.map { group in
            let names = entries.filter { $0.group == group }.map(\.name).uniqued { $0 }
            let list = names.joined(separator: ", ")
            let subject = names.count == 1 ? "\(group.noun) \(list) is" : "\(group.noun)s \(list) are"
            return "the \(subject) \(group.state). \(group.advice)"
        }
    }

    func addPackage(_ identity: String, of project: String, isPinned: Bool) {
        let command = "onion resolve \(project.asShellWord)"
        if isPinned {
            add(identity, as: "package", "not fetched", advice: "Run: \(command)")
        } else {
            let advice = "Have Xcode or 'swift package resolve' write that file, and run: \(command)"
            add(identity, as: "package", "not pinned in a Package.resolved", advice: advice)
        }
    }

    func addPod(_ name: String, in pods: String) {
        add(name, as: "pod", "not installed", advice: "Run 'pod install' in \(pods.parentFolder)")
    }

    func addPrebuilt(_ name: String) {
        let advice = "--stubs DIR can stand in for such code."
        add(name, as: "framework", "prebuilt for Apple's systems, and cannot be loaded here", advice: advice)
    }

    /// For a framework or a library that a target links by its path, and that no target builds.
    func addBinary(at path: String) {
        if let root = Carthage.root(of: path), !root.following("Carthage/Checkouts").fileExists || !path.fileExists {
            addCarthage(path.fileStem, in: root)
        } else if path.fileExists {
            addPrebuilt(path.fileStem)
        } else {
            explainsAsSubmodule(path)
        }
    }

    /// Whether a missing file is part of a dependency that is absent. That is then named in place of the file.
    func explains(_ path: String) -> Bool {
        if explainsAsSubmodule(path) { return true }
        guard let folder = path.ancestors.first(where: { ["Pods", "Checkouts"].contains($0.parentFolder.fileName) }),
            folder.entries.isEmpty
        else { return false }
        if folder.parentFolder.fileName == "Pods" {
            // CocoaPods' own files say nothing of which pods are missing.
            if !CocoaPods.isSupport(folder) { addPod(folder.fileName, in: folder.parentFolder) }
        } else if let root = Carthage.root(of: folder) {
            addCarthage(folder.fileName, in: root)
        } else {
            return false
        }
        return true
    }

    @discardableResult
    func explainsAsSubmodule(_ path: String) -> Bool {
        // A project may lie below the top of its repository, and the path may be relative.
        let whole = FileManager.default.currentDirectoryPath.following(path)
        for repository in whole.ancestors where repository.child(".gitmodules").fileExists {
            let text = (try? TextFile(contentsOf: URL(typedPath: repository.child(".gitmodules"))).text) ?? ""
            let names = text.matches(of: /(?m)^[ \t]*path[ \t]*=[ \t]*"?(.*?)"?[ \t]*$/).map { String($0.1) }
            let name = names.first {
                whole.isWithin(repository.following($0)) && repository.following($0).entries.isEmpty
            }
            guard let name else { continue }
            add(name, as: "git submodule", "not checked out", advice: "Run: git submodule update --init --recursive")
            return true
        }
        return false
    }

    private func addCarthage(_ name: String, in root: String) {
        add(name, as: "Carthage framework", "not checked out", advice: "Run 'carthage checkout' in \(root)")
    }

    private func add(_ name: String, as noun: String, _ state: String, advice: String) {
        entries.append((Group(noun: noun, state: state, advice: advice), name))
    }
}

extension String {
    /// This path and the folders that it names, innermost first.
    var ancestors: [String] {
        Array(sequence(first: self) { $0.parentFolder == $0 ? nil : $0.parentFolder })
    }

    /// As it would be typed in a shell.
    fileprivate var asShellWord: String {
        contains(/[^\w.\/+@-]/) ? "'" + replacing("'", with: #"'\''"#) + "'" : self
    }
}
