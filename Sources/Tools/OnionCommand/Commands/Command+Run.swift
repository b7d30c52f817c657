import UIKit

extension Command {
    static let run: Command = Command(
        name: "run", summary: "Use the app, a scene or a screen in a window, which reloads when a file is saved",
        usage: "onion run PATH… [flags]", example: "onion run MyApp --screen 'Welcome()' --device iphone-x",
        takesPaths: true,
        flags: [
            .scene, .screen, .target, .scheme, .configuration, .noBuild, .exclude, .stubs, .device, .landscape, .dark,
            .rightToLeft, .textSize,
            .language, .system, .safeArea, .margins, .allowNetwork, .environment, .trace, .jobs,
        ]
    ) { arguments, console in
        // Made for its checks of the flags. Each build has a session of its own, in another process.
        _ = try Session(arguments, console: console)
        let devices = try arguments.devices() ?? [.standard]
        guard devices.count == 1 else {
            throw Problem("a window shows one device at a time, so give --device one id. Its panel has the others.")
        }
        guard case let languages = try arguments.languages(), languages.count <= 1, languages != [Languages.all] else {
            throw Problem("a window shows one language at a time, so give --language one code")
        }
        try LiveSession(
            device: devices[0], settings: arguments.settings(), sandboxOptions: arguments.sandboxOptions(),
            isTracing: arguments.has(.trace), words: Array(CommandLine.arguments.dropFirst(2)), console: console
        ).run()
    }
}

extension Flag {
    static let trace: Flag = Flag("--trace", help: "print a line of JSON for each frame, and for each screen at rest")
}
