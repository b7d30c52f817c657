import Foundation
import OnionChecks

// A finding has one number on the page: in its screen's list, and on each picture that shows it.
extension ContactSheet {
    static let findingsStyleSheet: String = """
        figure a { position: relative; display: block; }
        .error { --tone: #e0242e; } .warning { --tone: #c76a00; }
        .mark { position: absolute; min-width: 6px; min-height: 6px; outline: 2px solid var(--tone);
          background: color-mix(in srgb, var(--tone) 14%, transparent); }
        .mark b, .findings b { padding: 0 6px; border-radius: 9px; background: var(--tone); color: #fff;
          font-size: 11px; line-height: 18px; }
        .mark b { position: absolute; top: -10px; left: -10px; }
        .findings { margin: 20px 0 0; padding: 0; list-style: none; overflow-wrap: anywhere; }
        .findings li { margin-top: 12px; font-size: 14px; }
        .findings b { display: inline-block; }
        .findings p { margin: 2px 0 0; color: var(--faint); }
        """

    /// The boxes over one picture.
    func marks(on result: ScreenResult) -> String {
        guard let display = result.capture?.display else { return "" }
        let screen = CGRect(x: 0, y: 0, width: display.width, height: display.height)
        return findings.enumerated().compactMap { index, reported in
            let sighting = reported.sightings.first {
                $0.screen == result.screen.name && $0.device == result.device.id && $0.language == result.language
                    && $0.isLandscape == (display.orientation == "landscape")
            }
            guard let frame = sighting?.frame else { return nil }
            // What lies off the screen is marked at the edge that it is beyond.
            func share(_ value: CGFloat, of length: CGFloat) -> Double { 100 * min(max(value / length, 0), 1) }
            let (left, top) = (share(frame.minX, of: screen.width), share(frame.minY, of: screen.height))
            let (right, bottom) = (share(frame.maxX, of: screen.width), share(frame.maxY, of: screen.height))
            let place = zip(["left", "top", "width", "height"], [left, top, right - left, bottom - top]).map {
                "\($0): \($1.compactText)%"
            }
            return """
                <span class="mark \(reported.finding.severity.rawValue)" style="\(place.joined(separator: "; "))" \
                title="\(reported.message.escapedForHTML)"><b>\(index + 1)</b></span>
                """
        }.joined()
    }

    /// The list under a screen's pictures. Nil if it has no findings.
    func list(forScreen name: String) -> String? {
        let deviceCount = Set(results.map(\.device.id)).count
        let items = findings.enumerated().filter { $1.piece == nil && $1.sightings.contains { $0.screen == name } }.map
        {
            index, reported in
            let finding = reported.finding
            let place = reported.file.map { "\($0):\(finding.line ?? 1)" }
            let facts = [finding.rule, place, reported.whereabouts(among: deviceCount)].compactMap(\.self)
            return """
                <li class="\(finding.severity.rawValue)"><b>\(index + 1)</b> \(reported.message.escapedForHTML)
                <p>\(finding.fix.escapedForHTML)</p><p class="origin">\(facts.joined(separator: " · ").escapedForHTML)</p></li>
                """
        }
        return items.isEmpty ? nil : "<ul class=\"findings\">\n\(items.joined(separator: "\n"))\n</ul>"
    }
}
