import Foundation

/// Why there can be no web content, in words for the user.
package struct EngineError: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }

    /// - Parameter thing: A library or a program that one of the packages brings.
    init(missing thing: String) {
        description =
            "web views need \(thing). Install it with: sudo apt-get install libwebkitgtk-6.0-4 xvfb libxtst6"
    }

    init(failedTo deed: String, code: Int32 = errno) {
        description = "cannot \(deed): \(String(cString: strerror(code)))"
    }
}

/// Starts a program in a process group of its own, so that Ctrl-C reaches only its owner, which then ends it in order.
struct Spawn {
    /// The descriptor under which the program finds its end of the socket.
    static let socket: Int32 = 3

    let id: pid_t
    /// Our end.
    let socket: Int32

    /// - Parameters:
    ///   - program: Looked for on `PATH`.
    ///   - words: The arguments, from the program's name on.
    ///   - environment: All its variables.
    ///   - log: The file that takes what it prints.
    init(_ program: String, words: [String], environment: [String: String], log: URL) throws(EngineError) {
        var ends: [Int32] = [0, 0]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            throw EngineError(failedTo: "start \(words[0])")
        }
        defer { close(ends[1]) }
        var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
        }
        posix_spawn_file_actions_adddup2(&actions, ends[1], Self.socket)
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.path, O_WRONLY | O_CREAT | O_APPEND, 0o600)
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO)
        // Dispatch's threads, on which Swift Testing runs the main actor, block signals, and a child would inherit that.
        var (none, all) = (sigset_t(), sigset_t())
        sigemptyset(&none)
        sigfillset(&all)
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setsigdefault(&attributes, &all)
        posix_spawnattr_setflags(
            &attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

        var id: pid_t = 0
        let code: Int32 = words.withCStrings { words in
            environment.map { "\($0)=\($1)" }.withCStrings {
                posix_spawnp(&id, program, &actions, &attributes, words, $0)
            }
        }
        guard code == 0 else {
            close(ends[0])
            throw code == ENOENT ? EngineError(missing: words[0]) : EngineError(failedTo: "run \(words[0])", code: code)
        }
        (self.id, socket) = (id, ends[0])
    }
}

extension [String] {
    /// Lends the strings as a C array that ends in a null pointer.
    func withCStrings<Result>(_ body: ([UnsafeMutablePointer<CChar>?]) -> Result) -> Result {
        let copies: [UnsafeMutablePointer<CChar>?] = map { strdup($0) }
        defer { for copy in copies { free(copy) } }
        return body(copies + [nil])
    }
}
