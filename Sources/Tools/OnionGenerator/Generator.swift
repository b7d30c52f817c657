import Foundation

/// Writes the parts of the runtime that follow from its declarations. The `OnionGenerate` plugin runs it.
@main
enum Generator {
    static func main() {
        let arguments = Array(CommandLine.arguments.dropFirst())
        do {
            switch arguments.first {
            case "module" where arguments.count > 2:
                try ModuleJob(name: arguments[1], folder: arguments[2], sources: Array(arguments.dropFirst(3))).run()
            case "index" where arguments.count > 2:
                try IndexJob(output: arguments[1], folders: Array(arguments.dropFirst(2))).run()
            default:
                fail("usage: OnionGenerator module NAME FOLDER FILE…\n       OnionGenerator index OUTPUT FOLDER…")
            }
        } catch {
            fail("error: \(error)")
        }
    }

    private static func fail(_ message: String) -> Never {
        FileHandle.standardError.write(Data((message + "\n").utf8))
        exit(1)
    }
}
