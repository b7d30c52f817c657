import Foundation
import OnionHost

/// The page that shows every picture of a run: a section for each screen, with the devices to scale.
struct ContactSheet {
    /// Marks a page as ours, and so as safe to replace.
    static let signature: String = #"<meta name="generator" content="Onion">"#

    let results: [ScreenResult]
    let variants: [String]
    var findings: [ReportedFinding] = []
    var code: CodeReport = CodeReport()

    /// The results of each screen, in order.
    private var groups: [[ScreenResult]] {
        let byName = Dictionary(grouping: results, by: \.screen.name)
        return results.map(\.screen.name).uniqued { $0 }.compactMap { byName[$0] }
    }

    var html: String {
        let groups = groups
        let failures = results.count { $0.capture == nil }
        let incomplete = results.count(where: \.isIncomplete)
        let facts =
            [groups.count.counting("screen"), Set(results.map(\.device.id)).count.counting("device")] + variants
            + (incomplete > 0 ? ["\(incomplete) incomplete"] : []) + (failures > 0 ? ["\(failures) failed"] : [])
            + (findings.isEmpty ? [] : [findings.count.counting("finding")])
        let links = groups.enumerated().map {
            ##"<a href="#screen-\##($0)">\##($1[0].screen.name.escapedForHTML)</a>"##
        }
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            \(Self.signature)
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Screens · Onion</title>
            <style>
            \(Self.styleSheet)
            \(Self.findingsStyleSheet)
            \(Self.unbuiltStyleSheet)
            </style>
            </head>
            <body>
            <header><h1>Screens</h1><p>\(facts.joined(separator: " · ").escapedForHTML)</p>\(codeSummary)</header>
            \(groups.count > 1 ? "<nav>\n" + links.joined(separator: "\n") + "\n</nav>" : "")
            \(groups.enumerated().map(section).joined(separator: "\n"))
            </body>
            </html>

            """
    }

    private func section(number: Int, results: [ScreenResult]) -> String {
        let screen = results[0].screen
        let kinds = results[0].product.pictures.indices
        // On one device the languages stand side by side. On several, each language has a row.
        let byLanguage = results.map(\.language).uniqued { $0 }.map { language in
            results.filter { $0.language == language }
        }
        let rows = (byLanguage.count == results.count ? [results] : byLanguage).flatMap { row in
            kinds.map { kind in
                #"<div class="row">"# + row.map { figure(for: $0, picture: $0.product.pictures[kind]) }.joined()
                    + "\n</div>"
            }
        }
        let warnings = results.flatMap(\.outcome.warnings).uniqued { $0 }
        let details = warnings.isEmpty ? nil : Self.details(warnings.count.counting("warning"), lines: warnings)
        let notes = [list(forScreen: screen.name), unbuiltList(for: results), details].compactMap(\.self)
        // Screens with one picture each stand side by side.
        let isSingle = results.count * kinds.count == 1 && results[0].bareScene == nil
        return """
            <section id="screen-\(number)" class="\(isSingle ? "single" : "several")">
            <h2>\(screen.name.escapedForHTML)</h2>
            <p class="origin">\(screen.origin.escapedForHTML)</p>
            \((rows + notes).joined(separator: "\n"))
            </section>
            """
    }

    private func figure(for result: ScreenResult, picture: Job.Picture) -> String {
        switch result.outcome.result {
        case .failure(let reason):
            let bare = result.bareScene.map { figure(of: picture.bare, on: $0, for: result, isBare: true) }
            return """

                <figure><div class="failure"><b>This screen failed</b>\(reason.escapedForHTML)</div>
                <figcaption>\(result.caption.escapedForHTML)</figcaption></figure>\(bare ?? "")
                """
        case .success(let capture):
            return figure(of: picture, on: capture.display, for: result, isBare: false)
        }
    }

    private func figure(of picture: Job.Picture, on display: Display, for result: ScreenResult, isBare: Bool) -> String
    {
        let device = result.caption.escapedForHTML
        let (width, height) = (display.width.compactText, display.height.compactText)
        let allowed = CharacterSet(charactersIn: "-._").union(.alphanumerics)
        let link = picture.file.lastPathComponent.addingPercentEncoding(withAllowedCharacters: allowed) ?? ""
        let shape = "--width: \(width); --height: \(height); --radius: \(display.cornerRadius.compactText)"
        let label =
            isBare
            ? #"<b class="bare">Bare scene, without its code</b>"#
            : result.isIncomplete ? #"<b class="incomplete">Incomplete</b>"# : ""
        return """

            <figure style="\(shape)"><a href="\(link)"><img src="\(link)" loading="lazy" \
            alt="\(result.screen.name.escapedForHTML) on \(device)\(isBare ? ", without its code" : "")">\
            \(marks(on: result))</a>
            <figcaption>\(label)\(device)<span>\(width) × \(height)\(picture.hasGuides ? " · guides" : "")</span>\
            </figcaption></figure>
            """
    }
}
