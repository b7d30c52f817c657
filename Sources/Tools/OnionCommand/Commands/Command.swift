/// One subcommand. Each has a file in this folder, and an entry in `Program.commands`.
struct Command {
    let name: String
    let summary: String
    let usage: String
    let example: String
    let takesPaths: Bool
    let flags: [Flag]
    let run: @MainActor (Arguments, Console) throws -> Void
}
