/// The help pages, made from the tables of commands and flags.
enum Help {
    static func overview(of commands: [Command]) -> String {
        """
        Onion lays out and draws UIKit screens on Linux.

        Usage: onion COMMAND [flags]

        \(list(commands.map { [$0.name, $0.summary] }))

        'onion COMMAND --help' lists a command's flags, and 'onion --version' gives the version.
        Exit status: 0 fine, 1 findings, or a screen that failed or is incomplete, 2 the job could not be done.
        """
    }

    static func page(for command: Command) -> String {
        let flags = command.flags.map { flag in
            [
                flag.name + (flag.valueName.map { " \($0)" } ?? ""),
                flag.help + (flag.isRepeatable ? " (repeatable)" : ""),
            ]
        }
        let paths = """
            PATH is a storyboard, a xib, a Swift file, a folder, a package, or an Xcode project or workspace.
            Its Swift is compiled and run, unless --no-build is given.
            The default device is iphone-16, and for check, phones.\n\n
            """
        return """
            \(command.summary).

            Usage: \(command.usage)

            \(command.flags.contains(.noBuild) ? paths : "")\(list(flags))

            Example: \(command.example)
            """
    }

    private static func list(_ rows: [[String]]) -> String {
        TextTable.lines(of: rows).map { "  " + $0 }.joined(separator: "\n")
    }
}
