package import OnionSystem

/// Loads GTK 4, or a library that is built on it, at run time. So building Onion needs none of their headers, and a
/// screen with no window and no web view needs none of them installed.
package enum GTKLoader {
    /// Returns whether the library is installed. Its functions, and those of its dependencies, can then be found.
    package static func load(_ library: Prerequisite) -> Bool {
        SharedLibrary(library, globally: true) != nil
    }

    /// A function of a loaded library, as its `@convention(c)` type.
    package static func function<Function>(_ name: String) -> Function { SharedLibrary.program.require(name) }

    /// Starts GTK on the display that the environment names, and returns whether that worked.
    package static func openDisplay() -> Bool {
        let initialize: @convention(c) () -> Int32 = function("gtk_init_check")
        return initialize() != 0
    }
}
