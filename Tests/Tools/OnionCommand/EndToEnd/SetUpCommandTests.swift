import Foundation
import Testing

@testable import OnionCommand

struct SetUpCommandTests {
    @Test func `the doctor passes a machine that can build, and says what one without Swift lacks`() async throws {
        let space = try Workspace()
        let sound = try await space.onion("doctor")
        #expect(sound.status == 0 && sound.output.contains(/ok +Swift sources/))
        space.variables = ["PATH=/nowhere", "DISPLAY=", "WAYLAND_DISPLAY="]
        let bare = try await space.onion("doctor")
        #expect(bare.status == 1 && bare.output.contains(/MISSING +Swift sources .*compiler on PATH/))
        #expect(bare.output.contains(/absent +onion run/) && bare.output.contains(/apt-get install .*xvfb/))
    }

    @Test(arguments: [("", true), ("NO_COLOR=1", false), ("TERM=dumb", false)])
    func `errors are coloured only on a terminal that wants it`(variable: String, isColoured: Bool) async throws {
        let program = Workspace.program
        let terminal = try ChildProcess(
            "script", ["--quiet", "--command", "env \(variable) \"$ONION\" rendre", "/dev/null"],
            environment: ["ONION": program, "TERM": "xterm", "PATH": "/usr/bin:/bin"])
        let shown = String(decoding: terminal.readAllOutput(), as: UTF8.self)
        #expect(shown.hasPrefix(isColoured ? "\u{1B}[1;31merror:" : "error:"))
        #expect(try await Workspace().onion("rendre").errors.hasPrefix("error:"))
    }

    @MainActor
    @Test(arguments: [
        ("onion ren", "render"), ("onion render App --te", "--text-size"), ("onion layout --format j", "json"),
        ("onion devices --device phones,iphone-se-", "phones,iphone-se-1 phones,iphone-se-3"), ("onion render Ap", ""),
    ])
    func `bash completes commands, flags and their values, and leaves paths to itself`(line: String, words: String)
        throws
    {
        let script = Completions(commands: Program.commands).script(for: .bash)
        let call = "COMP_WORDS=(\(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _onion; printf %s \"${COMPREPLY[*]}\""
        let bash = try ChildProcess("bash", ["-c", script + "\n" + call])
        #expect(String(decoding: bash.readAllOutput(), as: UTF8.self) == words)
    }
}
