import OnionChecks
import OnionSystem
import UIKit

/// Loads the user's compiled screens into this process.
package enum CompiledScreens {
    /// A function that makes a view controller and returns it retained.
    private typealias Entry = @convention(c) () -> UnsafeMutableRawPointer

    struct LoadError: Error, CustomStringConvertible {
        let description: String = "cannot load the compiled screens: " + (dlerror().map { String(cString: $0) } ?? "")
    }

    /// The C name of the function for one `--screen` expression.
    package static func symbol(forScreen index: Int) -> String { "onion_screen_\(index)" }

    /// Loading a module registers its classes, members and previews.
    package static func load(_ libraries: [String]) throws {
        for library in libraries where dlopen(library, RTLD_NOW | RTLD_GLOBAL) == nil { throw LoadError() }
        ExceptionPlaces.start(for: libraries)
    }

    static func factory(forScreen index: Int) throws -> @MainActor () -> UIViewController {
        guard let entry = SharedLibrary.program.symbol(symbol(forScreen: index), as: Entry.self) else {
            throw LoadError()
        }
        return { Unmanaged<UIViewController>.fromOpaque(entry()).takeRetainedValue() }
    }
}
