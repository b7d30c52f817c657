import OnionHost

extension Session {
    /// For the commands that list no findings: says that a screen ran unbuilt code, and fails the run, unless all of
    /// that code is waived.
    func warnIfIncomplete(_ result: ScreenResult) {
        let gaps = configuration.unwaived(result.unbuilt, runBy: result.screen.name, on: result.device.id)
        guard result.isIncomplete, let first = gaps.first else { return }
        let more = gaps.count > 1 ? ", and \(gaps.count - 1) more" : ""
        console.warn("\(result.screen.name) is incomplete: it ran unbuilt code at \(first.summary)\(more)")
        console.raiseStatus(to: .failedScreen)
    }

    /// The folder that was given, or the one around the project or the file.
    var projectFolder: String {
        guard arguments.paths.count == 1, let path = arguments.paths.first else { return "." }
        return path.isFolder && ![.xcodeProject, .workspace].contains(FileKind(of: path)) ? path : path.parentFolder
    }

    func summarize() {
        for line in report.summary { console.note(line) }
    }

    /// The file that each screen comes from, by its name. That of the app's launch, or of an expression, is the app's first.
    func filesOfScreens(_ screens: [Screen]) -> [String: String] {
        let first = targets.reversed().lazy.flatMap { $0.module.sources + $0.resources }.first ?? "."
        let files = screens.map { screen in
            let file = screen.origin.wholeMatch(of: /(.*):\d+/).map { String($0.1) } ?? first
            return (screen.name, (file.fileExists ? file : first).realPath.reportedPath)
        }
        return Dictionary(files) { first, _ in first }
    }
}
