@preconcurrency import Glibc
import OnionSystem

extension Wire {
    /// Sets this process up for the role that `argument` names, and returns the connection to the command.
    static func takeRole(_ argument: String) throws -> Wire {
        guard let wire = toParent() else { throw Problem("\(argument) is for onion's own use") }
        // What a screen prints must not be lost in a buffer when it crashes.
        setvbuf(stdout, nil, _IONBF, 0)
        return wire
    }
}
