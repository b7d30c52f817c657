import Foundation
import OnionSystem

extension Flag {
    fileprivate static let report: Flag = Flag(
        "--out", "DIR", help: "the folder for index.html, summary.md and their pictures (required)")
}

extension Command {
    static let diff: Command = Command(
        name: "diff", summary: "Compare two folders that render wrote, and make a page of what changed",
        usage: "onion diff OLD NEW --out DIR", example: "onion diff screens-of-main screens --out changes",
        takesPaths: true,
        flags: [.report, .jobs]
    ) { arguments, console in
        guard arguments.paths.count == 2, let path = arguments.all(.report).first else {
            throw Problem("two folders and --out are needed. Usage: onion diff OLD NEW --out DIR")
        }
        let sides = try arguments.paths.map { folder in
            guard folder.isFolder else { throw Problem("\(folder): this is not a folder") }
            guard folder.realPath != path.realPath else {
                throw Problem("--out \(path): this is one of the folders that are compared")
            }
            return Dictionary(folder.entries.filter { $0.fileExtension == "png" }.map { ($0.fileStem, $0) }) { $1 }
        }
        guard sides.contains(where: { !$0.isEmpty }) else { throw Problem("there is no picture in either folder") }
        let folder = try OutputFolder(path: path)
        let summary = folder.url.appending(path: "summary.md")
        if let text = try? Data(contentsOf: summary), !text.starts(with: DiffReport.signature.utf8) {
            throw Problem("--out \(path): the folder holds a summary.md that onion did not write. Choose another.")
        }
        let names = Set(sides.flatMap(\.keys)).sorted()
        let changes = try names.concurrentMap(threads: arguments.jobs()) { @Sendable [url = folder.url] name in
            Result { try PictureChange(name: name, old: sides[0][name], new: sides[1][name], writingTo: url) }
        }.compactMap { try $0.get() }
        let ordered = PictureChange.Kind.allCases.flatMap { kind in changes.filter { $0.kind == kind } }
        let report = DiffReport(changes: ordered, sameCount: names.count - changes.count)
        try Data(report.html.utf8).replaceFile(at: folder.sheet)
        try Data(report.markdown.utf8).replaceFile(at: summary)
        console.note("Pictures: \(report.summary). Open this page:")
        try console.print(folder.sheet.standardizedFileURL.path)
        if !changes.isEmpty { console.raiseStatus(to: .failedScreen) }
    }
}
