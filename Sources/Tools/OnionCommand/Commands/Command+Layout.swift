extension Command {
    static let layout: Command = Command(
        name: "layout", summary: "Print the view controller and view hierarchy, with their frames",
        usage: "onion layout PATH… [flags]", example: "onion layout Main.storyboard --device iphone-x --format json",
        takesPaths: true, flags: [.format, .checkFile] + Flag.showing
    ) { arguments, console in
        let format = try arguments.format()
        let session = try Session(arguments, console: console)
        let screens = try session.findScreens()
        guard session.hasSomethingToReport(on: screens) else { return }
        var report = LayoutReport(isJSON: format == .json)
        try session.show(screens, making: { _, _ in .tree }) { result in
            try console.print(report.add(result), ending: "")
            session.warnIfIncomplete(result)
        }
        try console.print(report.ending(for: session.report), ending: "")
        session.summarize()
    }
}
