import Foundation

extension Element {
    /// Reads another of a project's XML files, with the limits that storyboards have.
    package init(contentsOf url: URL) throws(DocumentError) {
        self = try ElementParser.parse(TextFile(contentsOf: url), isInterface: false)
    }
}
