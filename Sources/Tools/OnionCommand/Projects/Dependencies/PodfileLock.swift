import Foundation
import OnionDocuments

/// The pods that a `Podfile.lock` lists. A subspec counts as its pod.
struct PodfileLock {
    /// Those that the `Podfile` asks for.
    private(set) var requested: [String] = []
    /// What each pod depends on.
    private(set) var dependencies: [String: [String]] = [:]

    init() {}

    init(contentsOf path: String) throws {
        var section: Substring = ""
        var pod = ""
        for line in try TextFile(contentsOf: URL(typedPath: path)).text.split(separator: "\n") {
            if line.first != " " { section = line.prefix { $0 != ":" } }
            guard let match = line.prefixMatch(of: /( +)- ["']?([^\s\/"':]+)/) else { continue }
            let name = String(match.2)
            switch section {
            case "DEPENDENCIES": if !requested.contains(name) { requested.append(name) }
            case "PODS" where match.1.count <= 2: pod = name
            case "PODS" where name != pod: dependencies[pod, default: []].append(name)
            default: break
            }
        }
    }
}
