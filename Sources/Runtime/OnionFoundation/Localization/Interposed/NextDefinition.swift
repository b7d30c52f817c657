import Foundation

// Foundation on Linux has no setting for the language, and no plural rules. So the files of this folder define some of
// its symbols again. A program's own definition of a symbol comes before a library's, also for that library's own calls.

/// The C function of this name in the libraries that the program links.
package func nextDefinition<Function>(of name: String) -> Function {
    guard let address = dlsym(UnsafeMutableRawPointer(bitPattern: -1), name) else {
        fatalError("This system's libraries have no \(name)")
    }
    return unsafeBitCast(address, to: Function.self)
}
