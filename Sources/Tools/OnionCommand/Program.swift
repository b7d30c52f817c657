/// The `onion` program.
@MainActor
package enum Program {
    static let version: String = "0.1.0"
    static let commands: [Command] = [
        .render, .layout, .check, .run, .test, .diff, .resolve, .devices, .doctor, .completions,
    ]

    /// Runs one command line, given without the program's name, and returns the exit status.
    package static func run(_ words: [String]) -> Int32 {
        // A forked process would have the handlers without the thread that they wake.
        if words.first != ForkingWorker.argument { Interruption.watch() }
        let console = Console()
        do {
            try dispatch(words, console: console)
        } catch {
            Interruption.yield()
            console.report(error)
        }
        Interruption.yield()
        return console.status.rawValue
    }

    private static func dispatch(_ words: [String], console: Console) throws {
        let rest = Array(words.dropFirst())
        switch words.first {
        case nil: throw Problem("a command is needed\n\n" + Help.overview(of: commands))
        case Worker.argument: try Worker.serve()
        case ForkingWorker.argument: try ForkingWorker.serve()
        case TestWorker.argument: try TestWorker.serve()
        case DrivenWorker.argument: try DrivenWorker.serve()
        case LiveWorker.argument: try LiveWorker.serve()
        case LiveBuild.argument: try LiveBuild.serve(rest, console: console)
        case "--version": try console.print("onion \(version)")
        case "--help", "-h", "help":
            try console.print(rest.first.map { Help.page(for: try command(named: $0)) } ?? Help.overview(of: commands))
        case let name?:
            let command = try command(named: name)
            if rest.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) {
                try console.print(Help.page(for: command))
            } else {
                try command.run(Arguments(parsing: rest, for: command), console)
            }
        }
    }

    private static func command(named name: String) throws -> Command {
        if let command = commands.first(where: { $0.name == name }) { return command }
        let names = commands.map(\.name) + ["--help", "--version"]
        throw Problem(unknown: "command", name, among: names, otherwise: "See 'onion --help'.")
    }
}
