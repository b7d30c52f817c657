extension Command {
    static let layout: Command = Command(
        name: "layout", summary: "Print the tree of controllers and views, with their frames",
        usage: "onion layout PATH… [flags]", example: "onion layout Main.storyboard --device iphone-x --format json",
        takesPaths: true, flags: [.format] + Flag.showing
    ) { arguments, console in
        let format = try arguments.format()
        let session = try Session(arguments, console: console)
        let screens = try session.findScreens()
        guard !screens.isEmpty else { return }
        var report = LayoutReport(isJSON: format == .json)
        try session.show(screens, making: { _, _ in .tree }, each: { try console.print(report.add($0), ending: "") })
        try console.print(report.ending, ending: "")
    }
}
