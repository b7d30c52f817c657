import Foundation

/// A running program whose standard output and error come to us on one pipe. It is killed if it outlives this object.
///
/// Foundation's `Process` cannot pass a child a further descriptor, and starts threads and a run loop to wait for it.
final class ChildProcess {
    enum Ending: Equatable {
        case exited(Int32)
        case signalled(Int32)
    }

    /// The descriptor under which a child finds the channel that it was given.
    static let channelDescriptor: Int32 = 3

    let output: Descriptor
    private(set) var id: pid_t = 0
    private var ending: Ending?

    init(
        _ program: String, _ arguments: [String], environment: [String: String] = ProcessInfo.processInfo.environment,
        channel: Descriptor? = nil
    ) throws {
        let (ours, theirs) = try Descriptor.pair()
        output = ours
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
        posix_spawn_file_actions_adddup2(&actions, theirs.number, STDOUT_FILENO)
        posix_spawn_file_actions_adddup2(&actions, theirs.number, STDERR_FILENO)
        if let channel { posix_spawn_file_actions_adddup2(&actions, channel.number, Self.channelDescriptor) }

        let words = ([program] + arguments).map { strdup($0) }
        let variables = environment.map { strdup("\($0)=\($1)") }
        defer { for string in words + variables { free(string) } }
        defer { withExtendedLifetime(theirs) {} }
        let code = Interruption.deferred { leftovers in
            let code = posix_spawnp(&id, program, &actions, nil, words + [nil], variables + [nil])
            if code == 0 { leftovers.children.insert(id) }
            return code
        }
        guard code == 0 else {
            ending = .exited(127)
            throw Problem("cannot run \(program): \(String(cString: strerror(code)))")
        }
    }

    deinit {
        stop()
    }

    func readAllOutput() -> Data {
        var all = Data()
        while let more = output.read() { all += more }
        return all
    }

    func wait() -> Ending {
        if let ending { return ending }
        var status: Int32 = 0
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        Interruption.deferred { _ = $0.children.remove(id) }
        let ending: Ending = status & 0x7f == 0 ? .exited(status >> 8 & 0xff) : .signalled(status & 0x7f)
        self.ending = ending
        return ending
    }

    /// Kills the program unless it has ended already, and tells how it ended.
    @discardableResult
    func stop() -> Ending {
        if ending == nil { kill(id, SIGKILL) }
        return wait()
    }
}
