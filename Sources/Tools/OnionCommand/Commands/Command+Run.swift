import UIKit

extension Command {
    static let run: Command = Command(
        name: "run", summary: "Use the app, a scene or a screen in a window, which reloads when a file is saved",
        usage: "onion run PATH… [flags]", example: "onion run MyApp --screen 'Welcome()' --device iphone-x",
        takesPaths: true,
        flags: [.scene, .screen, .flow, .recording, .noBuild] + Flag.building + Flag.configuring + Flag.sandboxing + [
            .trace, .jobs,
        ]
    ) { arguments, console in
        if arguments.has(.flow), arguments.has(.recording) {
            throw Problem("--record starts at the app's launch, so it cannot go with --flow")
        }
        // It checks the flags. Each build has a session of its own, in another process.
        let session = try Session(arguments, console: console)
        let (device, settings) = try arguments.oneConfiguration(for: "a window")
        try LiveSession(
            device: device, settings: settings, sandboxOptions: session.pool.sandboxOptions,
            isTracing: arguments.has(.trace),
            words: Array(CommandLine.arguments.dropFirst(2)), flows: session.flows,
            recorder: arguments.all(.recording).first.map(FlowRecorder.init), console: console
        ).run()
    }
}

extension Flag {
    static let trace: Flag = Flag("--trace", help: "print a line of JSON for each frame, and for each screen at rest")
    fileprivate static let recording: Flag = Flag("--record", "FILE", help: "write what you do in the window as a flow")
}
