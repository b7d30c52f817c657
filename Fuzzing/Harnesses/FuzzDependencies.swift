import Foundation

/// Reads the input as a `Package.resolved`, a `Podfile.lock`, a `Package.swift` and a bridging header.
func fuzz(_ input: Data) {
    let path = input.save(as: "A.h")
    input.expectLocatedError {
        for pin in try PackagePins(contentsOf: path).pins {
            precondition(!pin.entryName.utf8.contains(UInt8(ascii: "/")), "the name of a checkout is a path")
            precondition(pin.address.utf8.first != UInt8(ascii: "-"), "git would take an address for an option")
        }
    }
    input.expectLocatedError { _ = try PodfileLock(contentsOf: path) }
    input.expectLocatedError { _ = try ManifestText(contentsOf: path).readsFiles }
    var target = Target(name: "A", kind: .app, module: SourceModule(name: "A", sources: []))
    target.headers.exposed = [path]
    precondition(HeaderFinder.headers(of: target, among: [], console: Console()).last == path, "a header was lost")
}
