extension Command {
    static let completions: Command = Command(
        name: "completions", summary: "Print a shell's script for completing commands, flags and devices",
        usage: "onion completions --shell SHELL", example: "source <(onion completions --shell bash)",
        takesPaths: false, flags: [.shell]
    ) { arguments, console in
        guard let shell = try arguments.value(of: .shell, expected: "bash, zsh or fish", Completions.Shell.init) else {
            throw Problem("--shell is needed: bash, zsh or fish")
        }
        try console.print(Completions(commands: Program.commands).script(for: shell))
    }
}

extension Flag {
    static let shell: Flag = Flag("--shell", "SHELL", help: "bash, zsh or fish (required)")
}
