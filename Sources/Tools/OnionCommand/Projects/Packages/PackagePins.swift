import Foundation
import OnionDocuments

/// A `Package.resolved`, in version 1, 2 or 3: which commit of each remote package a project uses.
struct PackagePins {
    /// Its address and revision have been checked, so git takes them as nothing else.
    struct Pin {
        let identity: String
        let address: String
        /// A whole commit hash, in lower case.
        let revision: String
        /// The object in the file, for errors.
        fileprivate let fields: JSONObject
        fileprivate let addressKey: String

        /// The name of its entry in the cache. The hash alone says what is in it.
        var entryName: String { "\(String(identity.prefix(40)).asIdentifier)-\(revision).package" }

        /// An error at its line.
        func error(_ predicate: String) -> DocumentError { fields.error(addressKey, predicate) }
    }

    private struct Header: Decodable { let version: Int? }

    private(set) var pins: [Pin] = []
    /// What is wrong with each of the other pins.
    private(set) var faults: [DocumentError] = []

    /// The files that pin the packages of an Xcode project, a workspace or a package.
    static func files(of project: String) -> [String] {
        func own(_ path: String) -> String {
            switch FileKind(of: path) {
            case .xcodeProject: own(path.child("project.xcworkspace"))
            case .workspace: path.following("xcshareddata/swiftpm/Package.resolved")
            default: path.following("Package.resolved")
            }
        }
        if own(project).fileExists { return [own(project)] }
        // Xcode keeps the file in whichever of the two was opened.
        let related =
            switch FileKind(of: project) {
            case .xcodeProject: XcodeWorkspace.all(around: project)
            case .workspace: (try? XcodeWorkspace.members(at: project)) ?? []
            default: [String]()
            }
        return related.map(own).filter(\.fileExists)
    }

    init(contentsOf path: String) throws(DocumentError) {
        let document = try JSONDocument(contentsOf: URL(typedPath: path))
        guard let version = try document.decode(Header.self).version, (1...3).contains(version) else {
            throw document.error(at: ["version"], "\"version\" must be 1, 2 or 3")
        }
        let file = try JSONObject(contentsOf: URL(typedPath: path), version: version)
        guard let list = try (version == 1 ? file.object("object") : file)?.objects("pins", markedBy: "state") else {
            throw file.error(version == 1 ? "object" : "pins", "must hold the list of pins")
        }
        for fields in list {
            do { pins.append(try Self.pin(fields, addressKey: version == 1 ? "repositoryURL" : "location")) } catch {
                faults.append(error)
            }
        }
    }

    private static func pin(_ fields: JSONObject, addressKey: String) throws(DocumentError) -> Pin {
        guard try fields.text("kind") != "registry" else {
            throw fields.error("kind", "is a registry, and only packages in git can be fetched")
        }
        guard let address = try fields.text(addressKey), isGitAddress(address) else {
            throw fields.error(
                addressKey, "must be an https, http, ssh, git or file URL, user@host:path, or an absolute path")
        }
        guard let state = try fields.object("state") else { throw fields.error("state", "is missing") }
        guard let revision = try state.text("revision"), revision.utf8.count == 40,
            revision.utf8.allSatisfy("0123456789abcdefABCDEF".utf8.contains)
        else { throw state.error("revision", "must be a commit's hash of 40 hexadecimal digits") }
        return Pin(
            identity: address.packageIdentity, address: address, revision: revision.lowercased(), fields: fields,
            addressKey: addressKey)
    }

    /// Git reads other forms as an option or as a helper program to run, and ssh reads a leading dash as an option.
    private static func isGitAddress(_ address: String) -> Bool {
        let start = /\/|file:\/\/\/|(?:https?|ssh|git):\/\/[\w\[]|(?:\w[\w.-]*@)?\w[\w.-]*:(?!:|\/\/)/
        return address.prefixMatch(of: start.matchingSemantics(.unicodeScalar)) != nil && !address.contains("@-")
            && address.utf8.allSatisfy { $0 >= 0x20 && $0 != 0x7f }
    }
}
