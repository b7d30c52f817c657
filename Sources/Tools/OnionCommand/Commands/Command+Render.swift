import Foundation

extension Command {
    static let render: Command = Command(
        name: "render", summary: "Draw each screen on each device, as PNGs and one page",
        usage: "onion render PATH… --out DIR [flags]",
        example: "onion render MyApp --screen 'Welcome()' --device phones --out screens",
        takesPaths: true, flags: [.out, .guides, .plain, .checkFile] + Flag.showing
    ) { arguments, console in
        guard let path = arguments.all(.out).first else {
            throw Problem("--out DIR is needed: the folder for the pictures")
        }
        let guides = !arguments.has(.guides) ? [false] : arguments.has(.plain) ? [false, true] : [true]
        let session = try Session(arguments, console: console)
        let screens = try session.findScreens()
        guard session.hasSomethingToReport(on: screens) else { return }
        let folder = try OutputFolder(path: path)

        let results = try session.show(screens) { _, name in
            .pictures(
                guides.map { hasGuides in
                    let parts = [name] + (hasGuides ? ["guides"] : []) + ["png"]
                    return Job.Picture(
                        file: folder.url.appending(path: parts.joined(separator: ".")), hasGuides: hasGuides)
                })
        }
        let sheet = ContactSheet(
            results: results, variants: session.variants, code: session.report.code,
            projectFolder: session.projectFolder)
        try Data(sheet.html.utf8).replaceFile(at: folder.sheet)
        for result in results { session.warnIfIncomplete(result) }
        session.summarize()
        let count = results.count { $0.capture != nil } * guides.count
        let screenCount = Set(results.map(\.screen.name)).count
        let bareCount = results.count { $0.bareScene != nil } * guides.count
        if bareCount > 0 {
            console.note(
                "Scenes that failed are drawn without their code, in \(bareCount.counting("file")) *.bare.png.")
        }
        console.note("Drew \(count.counting("picture")) of \(screenCount.counting("screen")). Open this page:")
        try console.print(folder.sheet.standardizedFileURL.path)
    }
}
