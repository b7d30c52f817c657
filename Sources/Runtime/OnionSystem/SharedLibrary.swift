import Foundation

/// A C library that is loaded when a job needs it, so that the program starts fast, and builds and runs without it.
package struct SharedLibrary: @unchecked Sendable {
    /// The program, with all that it links or has loaded globally.
    package static let program: SharedLibrary = SharedLibrary()

    private var handle: UnsafeMutableRawPointer?

    private init() {}

    /// With `globally`, its symbols and those of its dependencies can be found through `program`.
    package init?(_ library: Prerequisite, globally: Bool = false) {
        handle = dlopen(library.name, RTLD_LAZY | RTLD_NODELETE | (globally ? RTLD_GLOBAL : 0))
        if handle == nil { return nil }
    }

    /// For a library that a call cannot do without, and has no way to report. The process ends with advice if it is missing.
    package init(required library: Prerequisite) {
        guard let loaded = Self(library) else {
            fatalError("\(library.name) cannot be loaded. \(Prerequisite.advice(for: [library]))")
        }
        self = loaded
    }

    /// A function as its `@convention(c)` type, or a variable as a pointer.
    package func symbol<Symbol>(_ name: String, as type: Symbol.Type = Symbol.self) -> Symbol? {
        dlsym(handle, name).map { unsafeBitCast($0, to: type) }
    }

    /// The same, for one that every supported version has.
    package func require<Symbol>(_ name: String) -> Symbol {
        guard let found = symbol(name, as: Symbol.self) else { fatalError("This system's libraries have no \(name)") }
        return found
    }
}
